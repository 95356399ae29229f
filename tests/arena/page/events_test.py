"""Hits, deaths, winners and names."""

from page_case import PHONE, PageCase
from scene import Scene
from selenium.webdriver import Keys


def crossfire():
    """Two bullets strike C on one turn, and the first is enough."""
    scene = Scene(40, (50, 200), (350, 200), (200, 200))
    scene.cost(3, turn=2, energy=99)
    scene.fire(1, bot=1, turn=10, direction=0, power=1.03, hits=(3, 16))
    scene.fire(2, bot=2, turn=10, direction=180, power=0.72, hits=(3, 16))
    scene.ticks[15]["events"].reverse()
    return scene.messages()


class EventsTest(PageCase):
    def test_one_of_two_bullets_kills_and_damage_is_rounded(self):
        self.messages = crossfire()
        self.open()
        self.assertEqual(  # 4.18 and 2.88
            self.browser.rows("#hits button"),
            [["16", "A", "C", "kill −4.2"], ["16", "B", "C", "−2.9"]],
        )

    def test_h_visits_each_hit_of_a_turn(self):
        self.messages = crossfire()
        self.open()
        shooters = []
        for shift in (False, False, False, True):
            self.browser.press("h", shift)
            self.assertEqual(self.turn(), 16)
            shooters.append(self.browser.rows("#hits [aria-current]")[0][1])
        self.assertEqual(shooters, ["A", "B", "B", "A"])

    def test_every_death_is_listed_with_its_cause(self):
        scene = Scene(40, (50, 200), (86, 200), (382, 200), (200, 50))
        for bot in (2, 3, 4):
            scene.cost(bot, turn=2, energy=99.95)
        scene.ram(10, rammer=1, victim=2)
        scene.event(20, "BotHitWallEvent", victimId=3)
        scene.cost(3, turn=20, energy=3)
        scene.cost(1, turn=30, energy=0.1)
        scene.cost(4, turn=30, energy=0.1)
        self.messages = scene.messages()
        self.open()
        deaths = [
            ["10", "A", "B", "rammed to death"],
            ["20", "", "C", "killed by a wall"],
            ["30", "", "D", "died of inactivity"],
        ]
        self.assertEqual(self.browser.rows("#hits button"), deaths)
        self.browser.click("[data-bot='3']")
        self.assertEqual(self.browser.rows("#hits button"), [deaths[1]])
        self.browser.click("#hits button")
        self.assertEqual(self.turn(), 20)

    def test_a_round_ends_with_its_winner_or_why_there_is_none(self):
        def outcome():
            self.open()
            self.assertEqual(self.text("#outcome"), "")
            self.browser.press(Keys.END)
            return self.text("#outcome")

        self.assertEqual(outcome(), "rammer wins round 1")
        del self.messages[40:]
        self.assertEqual(outcome(), "The recording stops before the end of round 1")
        scene = Scene(5, (50, 200), (86, 200))
        scene.cost(1, turn=5, energy=101)
        scene.cost(2, turn=5, energy=101)
        self.messages = scene.messages()
        self.assertEqual(outcome(), "Round 1 is a draw: nobody is left")

    def test_teammates_with_long_names_can_be_told_apart_on_a_phone(self):
        stem = "The Very Long Name Of Twin "
        for bot, ending in zip(self.messages[0]["participants"], ["Leader", "Droid", "X", "X"]):
            bot.update(name=stem + ending, teamName=stem + bot["teamName"][0])
        self.open(**PHONE)
        # Of a name's parts, those that are not cut off.
        whole = """[...each.children].filter(part => part.scrollWidth <= part.clientWidth)
            .map(part => part.textContent).join("")"""
        tails = ["Leader", "Droid", "t #1", "t #2"]
        for place in ("[data-bot]", "#rates", "#ledgers", "#energy-key"):
            shown = self.browser.each(f"{place} .tag", whole)
            self.assertEqual([name.removeprefix(stem) for name in shown], tails, place)
        self.assertEqual(set(self.browser.each("#hits .tag", whole)), set(tails))

        style = "['stroke', 'stroke-dasharray'].map(name => each.getAttribute(name)).join()"
        lines = self.browser.each("#energy path", style)
        self.assertEqual(len(set(lines)), 4)
        self.assertEqual(self.browser.each("#energy-key path", style), lines)
        self.assert_fits_the_screen()
