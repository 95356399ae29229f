"""The address, the buttons, the keyboard alone, and a page that did not arrive whole."""

import re

from page_case import FIXTURES, PHONE, PageCase, events_of, read_messages
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

ALERT = "document.querySelector('[role=alert]')?.textContent"


class ControlsTest(PageCase):
    def address(self):
        return self.browser.evaluate("location.hash")

    def tab_to(self, selector):
        for _ in range(60):
            self.browser.press(Keys.TAB)
            if self.browser.each(f"{selector}:focus", "true"):
                return
        self.fail(f"Tab does not get to {selector}")

    def test_the_address_holds_the_moment(self):
        shots = events_of(self.messages, 2, "BulletFiredEvent")
        shot = next(each for each in shots if each["bullet"]["ownerId"] == 3)
        number, turn = shot["bullet"]["bulletId"], shot["turnNumber"] + 1
        self.open()
        self.browser.press("n")
        self.wait_for_round(2)
        self.browser.click("[data-bot='3']")
        place = [row[1] for row in self.browser.rows("#shots button")].index("turret #1")
        self.browser.click(f"#shots > :nth-child({place + 1})")
        self.browser.press(Keys.RIGHT)
        address = f"#round=2&turn={turn}&follow=3&shot={number}"
        self.assertEqual(self.address(), address)
        before = self.picture(), self.text("#shot"), self.text("#hits")

        self.open(address)
        self.assertEqual((self.picture(), self.text("#shot"), self.text("#hits")), before)
        self.browser.evaluate("location.hash = '#round=1&turn=77'")
        self.wait_for_round(1)
        self.assertEqual(self.turn(), 77)
        self.assertEqual(self.browser.texts("[data-bot][aria-pressed=true]"), [])

    def test_the_address_catches_up_with_many_quick_steps(self):
        self.open()
        for _ in range(30):
            self.browser.press(Keys.RIGHT)
        self.browser.wait_for("location.hash === '#round=1&turn=31'")
        self.assertEqual(self.turn(), 31)

    def test_an_address_that_is_not_in_the_battle_says_so(self):
        self.open("#round=9&turn=x&follow=77&shot=")
        self.assertEqual(self.text("#address-fault"), "This battle has no round 9 and no bot 77.")
        self.assertEqual(self.address(), "#round=1&turn=1")

    def test_buttons_step_a_turn_on_a_phone(self):
        self.open("#turn=50", **PHONE)
        for button, turn in (("#back", 49), ("#forward", 50), ("#forward", 51)):
            self.browser.click(button, device="touch")
            self.browser.wait_for(f"document.getElementById('scrubber').value === '{turn}'")
        sizes = self.browser.each("#back, #forward", "[each.offsetWidth, each.offsetHeight]")
        self.assertEqual(sizes, [[40, 40]] * 2)

    def test_space_after_a_click_plays(self):
        self.open()
        self.browser.click("#forward")
        self.assertEqual(self.turn(), 2)
        self.browser.press(" ")
        self.assertTrue(self.is_playing())

    def test_space_plays_after_a_speed_is_picked(self):
        self.open()
        Select(self.browser.driver.find_element("id", "speed")).select_by_value("0.1")
        self.browser.evaluate("document.getElementById('speed').focus()")
        for is_playing in (True, False):
            self.browser.press(" ")
            self.assertEqual(self.is_playing(), is_playing)
        self.assertEqual(self.browser.texts("#speed :checked"), ["0.1×"])

    def test_the_controls_stay_put(self):
        self.messages = read_messages(FIXTURES / "drawings.battle.gz")

        def places(selector):
            return self.browser.each(selector, "each.getBoundingClientRect().toJSON()")

        replay = "#replay .controls > *, #scrubber, #energy"
        card = "#shot .heading button, #play-flight"
        for screen in ({}, PHONE):
            self.open("#shot=1", **screen)
            self.browser.settle()
            before = places(f"{replay}, {card}")
            for key in "dsdssdss":
                self.browser.press(key)
                self.assertEqual(places(f"{replay}, {card}"), before, key)
            self.open(**screen)
            before = places(replay)
            for key in ("d", Keys.END, "d"):
                self.browser.press(key)
                self.assertEqual(places(replay), before, key)

    def test_a_picked_shot_is_in_view_with_the_field(self):
        for screen in ({}, {"height": 600}, {"width": 820, "height": 1100}, PHONE):
            self.open(**screen)
            for row in ("#shots > :nth-child(9)", "#hits > :nth-child(2)"):
                self.browser.click(row)
                for part in ("#field", "#shot-title", "#verdict"):
                    self.assert_in_view(part)

    def test_all_can_be_done_by_keyboard_alone(self):
        self.open()
        press = self.browser.press
        self.tab_to("#rounds button")
        press(Keys.RIGHT)
        press(" ")
        self.wait_for_round(2)
        self.tab_to("#forward")
        press(" ")
        self.assertEqual(self.turn(), 2)
        self.tab_to("#speed")
        press(Keys.DOWN)
        self.assertEqual(self.browser.texts("#speed :checked"), ["2×"])
        self.tab_to("[data-bot='3']")
        press(" ")
        self.assertEqual(self.browser.texts("[data-bot][aria-pressed=true]"), ["turret #1"])

        self.tab_to("#hits button")
        press(Keys.TAB)
        self.assertEqual(len(self.browser.texts("#shots button:focus")), 1, "a list is one stop")
        press(Keys.DOWN)
        press(Keys.DOWN)
        press(Keys.ENTER)
        third = self.browser.rows("#shots button")[2]
        self.assertEqual(self.browser.rows("#shots [aria-current]"), [third])
        self.assertEqual(self.turn(), int(third[0]))
        press(Keys.ESCAPE)
        self.assertEqual(self.browser.each("#shot", "each.hidden"), [True])
        self.tab_to("#view [value=dodging]")
        press(" ")
        self.assertIn("Where turret #1 went", self.browser.texts("#factors li"))
        self.assertFalse(self.is_playing())

    def test_a_page_that_was_cut_short_says_so(self):
        self.write()
        page = self.page.read_text()
        for mark in ("--accent", 'id="scores"', 'id="round-2">', '"gameType"', "class Player"):
            self.page.write_text(page[: page.index(mark) + 20])
            self.browser.open(self.page, until=ALERT)
            self.assertIn("cut short", self.browser.evaluate("document.body.innerText"), mark)

    def test_a_damaged_round_says_so_and_leaves_the_others(self):
        self.write()
        self.page.write_text(re.sub(r'(id="round-2">.{40}).{40}', r"\1", self.page.read_text()))
        self.browser.open(self.page)
        self.browser.press("n")
        # The browser logs the error too, which must not end the wait.
        self.browser.evaluate(f"""new Promise(function wait(done) {{
            {ALERT} ? done() : setTimeout(wait, 20, done);
        }})""")
        self.assertIn("damaged", self.browser.evaluate(ALERT))
        self.browser.press(Keys.RIGHT)
        self.assertEqual(self.address(), "#round=1&turn=2")
        self.browser.forget_problems()
