"""Crashes, exceptions, prints and skipped turns."""

import os
from unittest import mock

from page_case import PHONE, PageCase, ticks_of
from scene import Scene

TRACEBACK = """Traceback (most recent call last):
  File "Typo.py", line 7, in run
    self.forwrad(100)
AttributeError: 'Typo' object has no attribute 'forwrad'"""


def walled(**members):
    """B dies on a wall on turn 40, and its states have these members from turn 21 on."""
    scene = Scene(45, (50, 200), (382, 200))
    for state in scene.states(2, 21):
        state.update(members)
    scene.cost(2, turn=2, energy=99)
    scene.event(40, "BotHitWallEvent", victimId=2)
    scene.cost(2, turn=40, energy=3)
    return scene


class LogTest(PageCase):
    def death(self, scene):
        self.messages = scene.messages()
        self.open()
        return self.browser.rows("#hits .death")[0][3:]

    def test_a_bot_whose_program_failed_was_not_just_killed_by_a_wall(self):
        last_blow = "Then its tank lost its last energy on a wall."
        self.assertEqual(
            self.death(walled(departure="left the battle (exit code 1)")),
            ["crashed", f"B left the battle (exit code 1) on turn 20. {last_blow}"],
        )
        self.assertEqual(self.browser.texts("#rounds .fault"), ["1"])
        self.assertIn("on turn 20 of round 1", self.text(".warning"))
        orderly = walled(departure="left the battle (exit code 0)")
        self.assertEqual(self.death(orderly)[0], "left the battle")
        self.assertEqual(
            self.death(walled(hasSkippedTurn=True)),
            ["fell silent", f"B gave no orders from turn 20 on. {last_blow}"],
        )
        scene = walled()
        scene.states(2, 11)[0]["stdErr"] = TRACEBACK
        self.assertEqual(
            self.death(scene),
            [
                "threw, then died",
                f"B threw an exception on turn 10, and fired no shot after it. {last_blow}",
            ],
        )

    def test_a_bot_that_has_left_is_gone_in_later_rounds_too(self):
        for tick in ticks_of(self.messages, 1)[50:]:
            for state in tick["botStates"]:
                if state["id"] == 1:
                    state["departure"] = "left the battle (exit code 1)"
        self.open("#round=2")
        self.assertEqual(
            self.browser.rows("#log button"), [["1", "rammer #1", "had left before this round"]]
        )
        self.assertEqual(self.browser.texts("#rounds .fault"), ["1"])

    def test_a_bot_that_fought_on_after_a_fault_died_of_its_last_blow(self):
        scene = walled()
        scene.states(2, 11)[0].update(stdErr=TRACEBACK, hasSkippedTurn=True)
        scene.fire(1, bot=2, turn=30, direction=90, power=0.1)
        self.assertEqual(self.death(scene), ["killed by a wall"])

    def test_each_entry_is_in_the_list_and_on_the_timeline(self):
        scene = Scene(101, (50, 200), (350, 200))
        scene.states(1, 11)[0]["stdOut"] = "first\nsecond\n"
        for state in scene.states(2, 31)[:5]:
            state["hasSkippedTurn"] = True
        scene.states(2, 52)[0]["stdErr"] = TRACEBACK
        self.messages = scene.messages()
        for screen in ({}, PHONE):
            self.open(**screen)
            self.assertEqual(
                self.browser.rows("#log button"),
                [
                    ["10", "A", "first …"],
                    ["30", "B", "skipped 5 turns"],
                    ["51", "B", TRACEBACK.splitlines()[-1]],
                ],
            )
            # Turn 51 is the middle of the timeline, which begins 28 pixels in and ends 8 short.
            (width,) = self.browser.each("#log-marks", "each.getBoundingClientRect().width")
            self.browser.click("#log-marks", across=0.5 + 10 / width)
            self.assertEqual(self.turn(), 51)
            self.assertEqual(
                self.text("#log-text"), f"B wrote this error output on turn 51:\n{TRACEBACK}"
            )
            self.assert_in_view("#log-text")
        self.assert_fits_the_screen()
        self.browser.click("#log button")
        self.assertEqual(self.text("#log-text"), "A printed this on turn 10:\nfirst\nsecond")
        self.browser.click("[data-bot='2']")
        self.assertEqual([row[0] for row in self.browser.rows("#log button")], ["30", "51"])

    def test_what_a_bot_prints_stays_text_and_shows_no_secret(self):
        markup = "</script><img src=x onerror=window.pwned=1>" + "W" * 300
        scene = Scene(5, (50, 200), (350, 200))
        text = f"{markup}\x1b hunter22 ws://me:sesame@host"
        scene.states(1, 3)[0].update(stdOut=text, stdErr=f"KeyError: {text}", departure=text[-30:])
        self.messages = scene.messages()
        with mock.patch.dict(os.environ, SERVER_SECRET="hunter22"):
            self.open(**PHONE)
        self.browser.click("#log button")
        self.assertIn(f"{markup}� *** ws://me:***@host", self.text("#log-text"))
        self.assertNotRegex(self.text("body"), "hunter22|sesame")
        self.assertEqual(self.browser.evaluate("[window.pwned, document.images.length]"), [None, 0])
        self.assert_fits_the_screen()

    def test_a_recording_with_nothing_to_log_has_no_log(self):
        self.open()
        self.assertEqual(self.browser.each("#log-section, #log-marks", "each.clientHeight"), [0, 0])
