"""The replay, the scores and the lists."""

from page_case import PageCase, events_of, ticks_of
from scene import Scene
from selenium.webdriver import Keys


class PageTest(PageCase):
    def test_plays_and_pauses(self):
        self.open()
        start = self.picture()
        self.browser.click("#play")
        self.browser.wait_for("document.getElementById('scrubber').value > 5")
        self.browser.press(" ")
        paused = self.picture()
        self.assertNotEqual(paused, start)
        for _ in range(3):
            self.browser.settle()
        self.assertEqual(self.picture(), paused)

    def test_plays_on_through_the_rounds_and_stops_at_the_end(self):
        self.open()
        for key in "++++ ":
            self.browser.press(key)
        self.assertEqual(self.browser.texts("#speed :checked"), ["16×"])
        self.browser.wait_for("document.getElementById('play').ariaLabel === 'Play'")
        self.wait_for_round(2)
        self.assertEqual(self.turn(), len(ticks_of(self.messages, 2)))

    def test_scrubs_by_mouse_and_by_keyboard(self):
        self.open()
        last = len(ticks_of(self.messages, 1))
        self.browser.click("#scrubber", across=0.5)
        self.assertAlmostEqual(self.turn(), last / 2, delta=2)
        keys = [(Keys.HOME, 0, 1), (Keys.RIGHT, 1, 31), (Keys.LEFT, 0, 30), (Keys.END, 0, last)]
        for key, shift, turn in keys:
            self.browser.press(key, shift)
            self.assertEqual(self.turn(), turn)
        self.browser.press("n")
        self.wait_for_round(2)
        self.assertEqual(self.turn(), 1)

    def test_a_click_on_a_hit_goes_to_its_shot_and_h_to_the_hit(self):
        self.open()
        self.browser.click("#rounds :nth-child(2)")
        self.wait_for_round(2)
        hits = events_of(self.messages, 2, "BulletHitBotEvent")
        hits.sort(key=lambda hit: (hit["turnNumber"], hit["bullet"]["bulletId"]))
        shots = events_of(self.messages, 2, "BulletFiredEvent")
        fired = {shot["bullet"]["bulletId"]: shot["turnNumber"] for shot in shots}
        self.assertEqual(len(self.browser.texts("#hits button:not(.death)")), len(hits))
        self.browser.click("#hits :nth-child(5)")
        self.assertEqual(self.turn(), fired[hits[4]["bullet"]["bulletId"]])
        self.browser.click("#energy circle:last-of-type")
        self.assertEqual(self.turn(), fired[hits[-1]["bullet"]["bulletId"]])
        self.browser.press(Keys.HOME)
        self.browser.press("h")
        self.assertEqual(self.turn(), hits[0]["turnNumber"])

    def test_tanks_are_where_the_recording_has_them(self):
        self.open()
        self.browser.press(Keys.RIGHT, shift=True)
        self.browser.press(Keys.LEFT)  # Before the first bullets.
        for bot in ticks_of(self.messages, 1)[29]["botStates"]:
            turret = self.browser.evaluate(self.colour_at(bot["x"], bot["y"]))
            self.assertEqual(turret, "228,232,239,255")

    def test_scores_teams_and_hit_rates(self):
        self.open()
        texts = self.browser.texts
        self.assertEqual(
            texts("#scores tbody .name"),
            ["rammer", "rammer #1", "rammer #2", "turret", "turret #1", "turret #2"],
        )
        self.assertEqual(texts("#scores .share"), ["65.3%", "34.7%"])
        self.assertEqual(len(texts("#energy path")), 4)
        fired = events_of(self.messages, 1, "BulletFiredEvent")
        shots = [each for each in fired if each["bullet"]["ownerId"] == 3]
        hits = events_of(self.messages, 1, "BulletHitBotEvent")
        own = [each for each in hits if each["bullet"]["ownerId"] == 3]
        good = {each["bullet"]["bulletId"] for each in own if each["victimId"] < 3}
        self.assertEqual(texts("#rates td:nth-child(3)")[2], f"{len(good) / len(shots):.1%}")

        self.browser.click("[data-bot='3']")
        suffered = [each for each in hits if each["victimId"] == 3]
        self.assertEqual(len(texts("#hits button:not(.death)")), len(own) + len(suffered))

    def test_a_followed_bot_is_marked_on_the_field(self):
        self.messages = Scene(5, (100, 100), (300, 300)).messages()
        corners = [self.colour_at(at + 24, at - 18) for at in (100, 300)]
        self.open("#follow=2")
        marked = [self.browser.evaluate(each) == "255,255,255,255" for each in corners]
        self.assertEqual(marked, [False, True])
        self.assertEqual(self.browser.texts("#legend li"), ["Following B"])

    def test_a_recording_that_is_cut_short_says_so(self):
        del self.messages[40:]
        self.open()
        self.assertIn("cut short", self.browser.texts(".warning")[0])
        self.assertEqual(self.browser.texts("#scored"), ["no round was finished"])
        self.browser.press(Keys.END)
        self.assertEqual(self.turn(), 38)

    def test_names_stay_text_and_fit_a_phone(self):
        name = "</script><!--<script>\"'><img src=x onerror=window.pwned=1>&amp;\u2028" + "W" * 99
        self.messages[0]["gameSetup"]["gameType"] = name
        for bot in self.messages[0]["participants"]:
            bot.update(name=name, teamName=name, version=name)
        self.open(file_name="<img src=x onerror=window.pwned=1>", width=360, height=700)
        self.browser.click("[data-bot='1']")
        self.assertEqual(self.browser.texts("#title"), [f"{name} vs {name} (2)"])
        self.assertEqual(self.browser.texts("[data-bot='1']"), [f"{name} #1"])
        self.browser.press("h")
        self.browser.press(Keys.END)
        self.assertIn(name, self.browser.texts("#outcome")[0])
        self.assertEqual(self.browser.evaluate("[window.pwned, document.images.length]"), [None, 0])
        self.assert_fits_the_screen()

    def test_absurd_numbers_and_unknown_bots_break_nothing(self):
        ticks = ticks_of(self.messages, 1)
        ticks[0]["botStates"][0].update(x=2e9, y=-2e9, energy=2e9, radarSweep=-1e9)
        ticks[-1]["turnNumber"] = 2**31 - 1
        for hit in events_of(self.messages, 1, "BulletHitBotEvent"):
            hit.update(victimId=-7, damage=-2e9)
            hit["bullet"].update(ownerId=99, power=-5)
        self.open()
        self.browser.click("[data-bot='1']")
        self.browser.click("[data-bot='1']")
        self.browser.click("#hits button")
        self.browser.press(Keys.END)
        self.assertEqual(self.turn(), 2**31 - 1)
