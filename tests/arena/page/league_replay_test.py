"""The ways from a league's page to its replays, and back."""

from urllib.parse import quote

from browser import HAS_BEGUN
from league_case import BRIEF, IS_LOADED, LeagueCase, run_league
from page_case import PHONE

BOTS = "walls", "spinner", "a&b #1=rammer"
PAGES = {"Spring": "site/spring #1?.html", "Autumn": "autumn.html"}


class ReplayTest(LeagueCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        (cls.folder / "site").mkdir()
        for title in PAGES:
            cls.run_titled(title)
        cls.replays = sorted((cls.folder / "all games").glob("*.html"))

    @classmethod
    def run_titled(cls, title):
        flags = f"--results={title}", f"--title={title}", "--record=all games", "-o", PAGES[title]
        run_league(cls.folder, *BOTS, *BRIEF, *flags)

    def test_a_replay_that_two_leagues_share_leads_back_to_the_one_that_it_came_from(self):
        self.assertEqual(len(self.replays), 3 * 2)
        for title, page in PAGES.items():
            self.open(page, **PHONE)
            self.follow("#bot-walls--bot-a-b-1 a.battle")
            self.browser.click("#forward")  # The replay now rewrites its address.
            self.browser.driver.refresh()
            self.browser.wait_for(HAS_BEGUN)
            self.assertGreaterEqual(self.boxes("#league")[0]["height"], 40)
            self.follow("#league", until=IS_LOADED)
            self.assertEqual(self.shown("h1"), [title])
            self.assertEqual(self.shown(":target .name"), ["a&b #1"])

    def test_each_battle_opens_the_replay_that_has_its_share(self):
        self.open(PAGES["Autumn"])
        battles = self.browser.each("#bot-walls--bot-spinner a.battle", "[each.href, each.text]")
        self.assertEqual(len({share for _, share in battles}), 2)
        for address, share in battles:
            self.browser.driver.get(address)
            self.browser.wait_for(HAS_BEGUN)
            sides = self.browser.each("#overview", "JSON.parse(each.textContent).sides")[0]
            scores = {side["name"]: side["results"]["score"] for side in sides}
            # The replay's scores are whole numbers.
            expected = 100 * scores["walls"] / (scores["walls"] + scores["spinner"])
            self.assertAlmostEqual(float(share), expected, delta=1)

    def test_a_replay_on_its_own_has_no_link_and_none_can_lead_elsewhere(self):
        for league in "", "javascript:alert(1)", "https://example.test/", "http://[":
            self.browser.open(self.replays[0], league and f"?league={quote(league)}")
            self.browser.wait_for("!document.getElementById('totals').hidden")
            self.assertEqual(self.shown("#league"), [], league)

    def test_a_replay_that_another_build_wrote_is_made_again(self):
        today = self.replays[0].read_text()
        self.replays[0].write_text(today.replace("showLeagueLink();", ""))
        untouched = self.replays[1].stat().st_mtime_ns
        self.run_titled("Spring")
        self.assertTrue(self.replays[0].read_text() == today)
        self.assertEqual(self.replays[1].stat().st_mtime_ns, untouched)
