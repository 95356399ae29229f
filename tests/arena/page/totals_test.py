"""The guess factors, the guns and the energy."""

from page_case import PageCase
from scene import Scene


class TotalsTest(PageCase):
    def test_a_bot_that_is_easy_to_hit_shows_a_peak(self):
        scene = Scene(70, (50, 200), (350, 200))
        scene.fire(1, bot=1, turn=10, direction=10)
        scene.fire(2, bot=1, turn=40, direction=-20)
        self.messages = scene.messages()
        self.open()
        peak = "B went most often to 0.00, where 100% of 2 shots would have hit."
        self.assertEqual(self.browser.texts("#factors .hint"), [peak, "No shots."])
        self.assertEqual(self.browser.texts("figcaption"), ["Shots by A", "Shots by B"])
        # The strips of its shots and of its target, each as the guess factors that are lit.
        lit = """[...each.getContext("2d").getImageData(0, 0, 111, 1).data]
            .filter((_, i) => i % 4 === 3).flatMap((alpha, bin) => alpha ? [2 * bin - 110] : [])"""
        aims, visits = self.browser.each("figure:first-child canvas", lit)
        self.assertEqual(visits, list(range(-10, 12, 2)))
        self.assertEqual(aims, [*range(-66, -46, 2), *range(20, 40, 2)])

        self.browser.click("#view [value=dodging]")
        self.assertEqual(self.browser.texts("#factors .hint"), ["No shots.", peak])
        self.assertEqual(self.browser.texts("figcaption"), ["Shots at A", "Shots at B"])
        self.assertEqual(self.browser.each("#guns", "each.hidden"), [True])

    def test_the_energy_is_accounted_for(self):
        scene = Scene(70, (50, 200), (350, 200))
        scene.fire(1, bot=1, turn=10, direction=0, hits=(2, 29))
        scene.event(35, "BotHitWallEvent", victimId=2)
        scene.cost(2, turn=35, energy=3)
        scene.ram(40, rammer=1, victim=2)
        for turn in range(66, 71):
            scene.cost(1, turn, 0.1)
            scene.cost(2, turn, 0.1)
        self.messages = scene.messages()
        self.open()
        self.assertEqual(
            [" ".join(row) for row in self.browser.rows("#ledgers tr")],
            [
                "Bot Start Paid back Fired Hits taken Walls Rams Inactivity Left",
                "A 100.0 +6.0 −2.0 – – −0.6 −0.5 102.9",
                "B 100.0 – – −10.0 −3.0 −0.6 −0.5 85.9",
            ],
        )

    def test_the_guns_are_those_of_battle_and_can_be_seen_by_round(self):
        guns = self.fight("epicycle", "orbiter", "--rounds=2")["results"][0]["guns"]
        self.open()
        rows = self.browser.rows("#gun-tables tbody tr")
        self.assertEqual(len(rows), len(guns))
        for (name, shots, hits, _, would_hit, trials, blocks), gun in zip(rows, guns):
            self.assertEqual(
                (name, int(shots), int(hits), int(trials)),
                (gun["name"], gun["shots"], gun["hits"], gun["virtual_shots"]),
            )
            self.assertEqual(int(blocks), gun["blocks"])
            if gun["name"] != "shield":
                rate = 100 * gun["virtual_hits"] / gun["virtual_shots"]
                self.assertAlmostEqual(float(would_hit[:-1]), rate, delta=0.06)

        def shots_on_show():
            return sum(int(row[1]) for row in self.browser.rows("#gun-tables tbody tr"))

        self.browser.click("#scope-round")
        first = shots_on_show()
        self.browser.click("#factors .heat", down=0.75)
        self.wait_for_round(2)
        self.assertEqual(self.text("#scope-round"), "Round 2")
        self.assertEqual(first + shots_on_show(), sum(gun["shots"] for gun in guns))
        self.assertEqual(self.browser.rows("#ledgers tbody tr")[0][1], "100.0")
