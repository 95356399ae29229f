"""The page of a league of 30 bots, whose long names differ only at the end."""

import base64
import re
import statistics
import zlib

from league_case import BRIEF, LeagueCase, league_results, run_league
from page_case import PHONE
from selenium.webdriver.common.print_page_options import PrintOptions

MODELS = [
    "turret",
    "see-saw",
    "spinner",
    "weaver",
    "walls",
    "circler",
    "wanderer",
    "oscillator",
    "rammer",
    "orbiter",
]
BOTS = [f"My First Robot, final version (student{n:02})={MODELS[n % 10]}" for n in range(30)]
SCREENS = {"width": 1366, "height": 700}, PHONE
TABLE = "#pairings div.on-screen"


class ClassTest(LeagueCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        flags = "--results=spring.jsonl", "-o", "class.html"
        cls.results = league_results(cls.folder, *BOTS, *BRIEF, *flags)
        cls.standings = cls.results["standings"]
        cls.names = [row["name"] for row in cls.standings]

    def test_the_title_names_the_league_and_aps_is_explained(self):
        self.open()
        self.assertEqual(self.browser.evaluate("document.title"), "League: spring · 30 bots")
        self.assertIn("APS is the average percentage score", self.shown("#standings .hint")[0])

    def test_a_bot_could_hold_the_places_of_those_whose_intervals_overlap_its_own(self):
        self.open()
        expected = []
        for row in self.standings:
            gaps = [
                (other["aps"] - row["aps"]) / (other["margin"] + row["margin"])
                for other in self.standings
            ]
            best, worst = 1 + sum(gap > 1 for gap in gaps), 30 - sum(gap < -1 for gap in gaps)
            expected.append(f"{best}\N{EN DASH}{worst}" if best < worst else str(best))
        self.assertEqual(self.shown("#ranked .places"), expected)
        self.assertGreater(len(set(expected)), 2)

    def test_every_name_is_whole_and_nothing_is_cut(self):
        for screen in SCREENS:
            self.open(**screen)
            for names in "#ranked", f"{TABLE} thead", f"{TABLE} tbody":
                self.assertEqual(self.shown(f"{names} .name"), self.names)
            self.assertEqual(self.shown(".bot h2"), self.names)
            self.assert_nothing_is_cut(screen["width"])

    def test_the_names_stay_in_view_beside_the_last_cell(self):
        for screen in SCREENS:
            self.open(**screen)
            self.browser.each(TABLE, "(each.scrollIntoView(), each.scrollTo(1e5, 1e5))")
            self.browser.settle()
            for part in "thead th:last-child", "tr:last-child th[scope=row]":
                self.assertTrue(self.is_on_top(f"{TABLE} {part} .name"), (screen, part))
            self.assertTrue(self.is_on_top(f"{TABLE} tbody tr:last-child td:nth-last-child(2) a"))

    def test_every_link_is_big_enough_for_a_finger(self):
        self.open(**PHONE)
        sides = self.browser.each(
            "a", "each.offsetParent && Math.min(each.offsetWidth, each.offsetHeight)"
        )
        sides = [side for side in sides if side is not None]
        self.assertGreater(len(sides), 2 * 30 * 29)
        self.assertGreaterEqual(min(sides), 44)

    def test_a_cell_leads_to_the_battles_of_which_it_is_the_mean(self):
        self.open(**PHONE)
        cell = f"{TABLE} tbody tr:nth-child(20) td:nth-of-type(3) a"
        self.browser.click(cell, device="touch")
        self.browser.wait_for("document.querySelector(':target') !== null")
        self.assertEqual(self.shown(":target .name"), [self.names[2]])
        self.assertEqual(self.shown(".bot:has(:target) h2"), [self.names[19]])
        self.assertTrue(self.is_on_top(":target") and self.is_on_top(".bot:has(:target) h2"))

        pairs = self.browser.each(
            f"{TABLE} td a",
            """[each.textContent, ...[...document.getElementById(each.hash.slice(1))
                .querySelectorAll(".battle")].map(battle => battle.textContent)].map(Number)""",
        )
        self.assertEqual(len(pairs), 30 * 29)
        for mean, first, second in pairs:
            self.assertAlmostEqual(mean, (first + second) / 2, delta=0.551)

    def test_a_section_has_the_bots_figures_the_median_and_its_opponents_from_the_worst(self):
        self.open()
        self.browser.click("#ranked tr:nth-child(25) a")
        feedback = self.standings[24]["feedback"]
        rates = [100 * row["feedback"]["hits"] / row["feedback"]["shots"] for row in self.standings]
        self.assertIn(
            ["Shots that hit", f"{rates[24]:.1f}%", f"{statistics.median(rates):.1f}%\n"],
            self.browser.rows(":target .figures tbody tr"),
        )
        self.assertIn(f"{feedback['hits']} of {feedback['shots']} shots", self.shown(":target")[0])

        shares = {
            row["opponent"]: row["share"]
            for row in self.results["pairings"]
            if row["name"] == self.names[24]
        }
        listed = [shares[name] for name in self.shown(":target .opponents .name")]
        self.assertEqual(listed, sorted(shares.values()))
        self.assertEqual(self.shown(":target .mean"), [f"{share:.1f}%" for share in listed])

    def test_each_section_has_the_advice_of_the_json(self):
        self.open()
        advice = self.browser.each(
            ".bot", "[...each.querySelectorAll('.advice p')].map(line => line.innerText)"
        )
        self.assertEqual(advice, [row["feedback"]["advice"] for row in self.standings])
        self.assertTrue(any(advice))

    def test_printing_loses_no_column(self):
        # A4 is 718 pixels wide within margins of 1 cm. A driver cannot ask every browser for its
        # print layout, so the style sheet's rules for paper are applied on the screen.
        self.open(width=718, height=1000)
        cells = self.browser.rows(f"{TABLE} tbody tr")
        self.browser.evaluate("""[...document.styleSheets[0].cssRules].forEach(({media}) => {
            if (media) media.mediaText = media.mediaText === "print" ? "all" : "not all";
        })""")
        self.assert_nothing_is_cut(718)
        self.assertEqual(self.boxes(TABLE)[0]["width"], 0)
        self.assertEqual(self.shown(".on-paper thead .name"), self.names)
        self.assertTrue(all(0 < box["right"] <= 718 for box in self.boxes(".on-paper table")))
        printed = self.browser.rows(".on-paper tbody tr")
        for row, left, right in zip(cells, printed[:30], printed[30:], strict=True):
            self.assertEqual([*map(str.strip, row)], [*map(str.strip, left + right[1:])])


class SmallLeagueTest(LeagueCase):
    def test_tied_bots_have_one_rank_on_the_page_in_the_text_and_in_the_json(self):
        bots = "turret", "walls", "a=duck", "b=duck"
        command = *bots, *BRIEF, "--results=r", "-o", "class.html", "--title=<i>Year 9</i>"
        ranks = [row["rank"] for row in league_results(self.folder, *command)["standings"]]
        self.assertEqual(ranks, [1, 2, 3, 3])
        self.assertRegex(run_league(self.folder, *command), r"against +#1 +#2 +#3a +#3b\n")
        self.open()
        for numbers in "#ranked .rank", f"{TABLE} thead small", f"{TABLE} tbody small":
            self.assertEqual(self.shown(numbers), ["1", "2", "3", "3"])
        self.assertEqual(self.shown("h1"), ["<i>Year 9</i>"])

    def test_one_battle_a_pair_tells_no_places_apart(self):
        run_league(self.folder, "duck", "turret", *BRIEF, "--battles=1", "--results=1", "-o1.html")
        self.open("1.html")
        self.assertIn("no two places can be told apart", self.shown("#standings")[0])
        self.assertEqual(self.shown(".places"), [])

    def test_each_bot_is_printed_on_a_sheet_of_its_own(self):
        run_league(self.folder, "walls", "turret", "spinner", *BRIEF, "--results=p", "-op.html")
        self.open("p.html")
        pdf = base64.b64decode(self.browser.driver.print_page(PrintOptions()))
        # Firefox packs the pages' objects into compressed streams.
        for packed in re.findall(rb"(?s)/ObjStm.*?stream\r?\n(.*?)endstream", pdf):
            pdf += zlib.decompressobj().decompress(packed)
        # The standings and the pairings come first.
        self.assertEqual(len(re.findall(rb"/Type\s*/Page\b", pdf)), 2 + 3)
