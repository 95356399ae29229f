"""Picking a shot, and what the page then says of it."""

import math

from page_case import PHONE, PageCase, events_of
from scene import Scene

# A bullet of power 2 flies 14 a turn, and a bot drives 8 at most.
ESCAPE_ANGLE = math.degrees(math.asin(8 / 14))


def two_shots():
    """A fires 10° wide of B, which stands 300 away, and then straight at it."""
    scene = Scene(70, (50, 200), (350, 200))
    scene.fire(1, bot=1, turn=10, direction=10)
    scene.fire(2, bot=1, turn=40, direction=0, hits=(2, 59))
    return scene.messages()


def note_of(gun, direction):
    """A note on a shot at B, which was forecast to stand at 350, 200."""
    forecast = {"turnNumber": 4, "x": 350, "y": 200, "direction": 90, "speed": 0, "turnRate": 0}
    aims = [{"gun": gun, "direction": direction}]
    return {"gun": gun, "targetId": 2, "forecast": forecast, "aims": aims}


class ShotTest(PageCase):
    def test_a_miss_is_measured_in_units_and_degrees(self):
        self.messages = two_shots()
        self.open()
        gap = 300 * math.sin(math.radians(10)) - 18
        half_width = math.degrees(math.asin(18 / 300))
        self.assertEqual(
            self.browser.rows("#shots button"),
            [["10", "A", "B", f"missed by {gap:.0f}"], ["40", "A", "B", "hit"]],
        )
        self.browser.click("#shots button")
        self.assertEqual(self.turn(), 10)
        self.assertEqual(
            self.text("#verdict"),
            f"Missed by {gap:.0f} units: it was aimed {10 - half_width:.1f}° too far ahead.",
        )
        self.assertIn("B stood still", self.text("#story"))
        edge = half_width / ESCAPE_ANGLE
        self.assertIn(f"from −{edge:.2f} to +{edge:.2f} would have hit", self.text("#window"))
        self.assertEqual(
            self.browser.rows("#aims tbody tr"),
            [["This shot", "", f"+{10 / ESCAPE_ANGLE:.2f}", "misses"]]
            + [[gun, "", "0.00", "hits"] for gun in ("head-on", "linear", "circular")],
        )

        def colour(direction):
            x, y = 200 * math.cos(math.radians(direction)), 200 * math.sin(math.radians(direction))
            pixel = self.browser.evaluate(self.colour_at(50 + x, 200 + y))
            return [int(channel) for channel in pixel.split(",")]

        inside, outside, aim = colour(2), colour(5), colour(10)
        self.assertGreater(inside[1], outside[1] + 30, "the angles that hit are green")
        self.assertGreater(aim[2], outside[2] + 60, "the aim is in the shooter's blue")

    def test_a_dodge_is_told_and_its_path_is_drawn(self):
        scene = Scene(50, (50, 200), (350, 152))
        scene.drive(2, turn=2, speed=6)
        scene.drive(2, turn=16, speed=-6)
        scene.fire(1, bot=1, turn=11, direction=25)
        self.messages = scene.messages()
        self.open("#shot=1")
        self.assertEqual(self.turn(), 11)
        self.assertIn("too far ahead", self.text("#verdict"))
        self.assertIn("B reversed on turn 16.", self.text("#story"))
        self.assertEqual(self.browser.rows("#motion tbody tr")[1][:3], ["Speed", "", "+6.0"])
        self.assertEqual(self.browser.evaluate(self.colour_at(350, 236)), "255,255,255,255")

    def test_is_picked_on_the_field_from_a_bullet_or_a_hit(self):
        self.messages = two_shots()
        self.open("#turn=49")
        self.browser.click("#field", across=0.5, down=0.1)
        self.assertEqual(self.browser.each("#shot", "each.hidden"), [True])
        self.browser.click("#field", across=(50 + 10 * 14) / 400)
        self.assertEqual(self.turn(), 40)
        half_width = math.degrees(math.asin(18 / 300))
        self.assertEqual(
            self.text("#verdict"), f"Hit B on turn 59, with {half_width:.1f}° to spare."
        )

        self.browser.click("#shot-end")
        self.assertEqual(self.turn(), 59)
        self.browser.click("#close-shot")
        self.assertEqual(self.browser.each("#shot", "each.hidden"), [True])
        self.browser.click("#field", across=350 / 400)
        self.assertEqual(self.turn(), 40)

    def test_its_flight_plays_until_it_arrives(self):
        self.messages = two_shots()
        self.open()
        for key in "++ssf":
            self.browser.press(key)
        self.wait_until_paused()
        self.assertEqual(self.turn(), 59)
        self.browser.press("s", shift=True)
        self.assertEqual(self.turn(), 10)

    def test_a_shot_that_never_arrives_says_why(self):
        scene = Scene(40, (50, 200), (350, 200), (50, 350))
        scene.fire(1, bot=1, turn=10, direction=0)
        scene.cost(2, turn=15, energy=101)
        scene.fire(2, bot=1, turn=38, direction=90)
        self.messages = scene.messages()
        self.open("#shot=1")
        self.assertEqual(
            self.text("#verdict"), "B died on turn 15, with the bullet still in the air."
        )
        self.assertIn("From turn 8 to turn 15, B stood still.", self.text("#story"))
        self.assertEqual(self.text("#shot-end"), "Target died: 15")
        self.assertIn("target is a guess", self.text("#story"))
        self.browser.click("#next-shot")
        self.assertEqual(self.text("#verdict"), "The round ended with the bullet still in the air.")
        del self.messages[-1]
        self.open("#shot=2")
        self.assertEqual(
            self.text("#verdict"), "The recording stops with the bullet still in the air."
        )

    def card_of(self, scene):
        self.messages = scene.messages()
        self.open("#shot=1")
        return (
            self.text("#verdict"),
            self.text("#shot-end"),
            self.browser.rows("#shots button")[0][3],
        )

    def test_the_story_ends_where_the_bullet_ended(self):
        scene = Scene(50, (50, 200), (350, 200))
        scene.fire(1, bot=1, turn=10, direction=0, meets=(2, 18))
        self.assertEqual(
            self.card_of(scene), ("Met a bullet of B on turn 18.", "Ended: 18", "shot down")
        )
        self.assertIn("From turn 8 to turn 18, B", self.text("#story"))
        self.assertEqual(self.browser.rows("#aims tbody tr")[0][3], "stopped")
        self.assertNotIn("Angles that would have hit", self.browser.texts("#legend li"))

        scene = Scene(50, (50, 200), (200, 200))
        scene.fire(1, bot=1, turn=10, direction=30, meets=(2, 30))
        self.assertRegex(self.card_of(scene)[0], r"^Missed by .*\. Met a bullet of B on turn 30\.$")

        # The wall is 50 away along the bullet's path, which it passes on its fourth step of 14.
        scene = Scene(50, (50, 375), (350, 375))
        scene.fire(1, bot=1, turn=10, direction=30)
        off = 30 - math.degrees(math.asin(18 / 300))
        self.assertEqual(
            self.card_of(scene),
            (
                f"Hit the wall on turn 13: it was aimed {off:.1f}° too far ahead.",
                "Ended: 13",
                "hit the wall",
            ),
        )

    def test_a_shot_at_a_dead_target_tells_nothing_of_its_motion(self):
        scene = Scene(50, (50, 200), (350, 200), (50, 350))
        scene.cost(2, turn=5, energy=101)
        scene.fire(1, bot=1, turn=10, direction=0, shotNote=note_of("knn", 0))
        self.assertEqual(self.card_of(scene)[0], "B had died on turn 5, before the shot was fired.")
        self.assertNotIn("From turn", self.text("#story"))
        self.assertEqual(self.browser.texts("#motion"), [])

    def test_a_shields_shot_is_judged_by_the_bullet_that_it_was_meant_for(self):
        shield = note_of("shield", 0) | {"aims": []}
        for meets, card in (
            ((2, 14), ("Shot down a bullet of B on turn 14.", "Ended: 14", "parried")),
            (
                None,
                ("Stopped no bullet of B. Hit the wall on turn 35.", "Ended: 35", "parry failed"),
            ),
        ):
            scene = Scene(50, (50, 200), (350, 200))
            scene.fire(1, bot=1, turn=10, direction=10, meets=meets, shotNote=shield)
            self.assertEqual(self.card_of(scene), card)
            self.assertEqual(self.text("#shot-details"), "")
            self.assertEqual(self.browser.texts("#factors .hint"), ["No shots."] * 2)

    def test_the_shields_shot_at_an_enemy_that_cannot_fire_is_no_parry(self):
        scene = Scene(50, (50, 200), (350, 200))
        scene.cost(2, turn=2, energy=99.95)
        scene.fire(1, bot=1, turn=10, direction=10, shotNote=note_of("shield", 0) | {"aims": []})
        self.assertRegex(self.card_of(scene)[0], "^Missed by 34 units")
        self.assertIn("The shield aimed it at B, which could fire no more.", self.text("#story"))

    def test_what_the_gun_that_aimed_expected_is_told_and_drawn(self):
        scene = Scene(50, (50, 200), (350, 200))
        scene.fire(1, bot=1, turn=10, direction=-25, shotNote=note_of("knn", -20))
        self.card_of(scene)
        # A release's note gives no cause for the gap between the gun's angle and the shot.
        self.assertIn(
            f"The knn gun aimed it, and expected B at guess factor −{20 / ESCAPE_ANGLE:.2f}; it turned "
            "out to be at 0.00. The shot left 5.0° behind the gun's angle. From",
            self.text("#story"),
        )
        self.assertIn("The circular forecast, which did not aim this shot,", self.text("#forecast"))
        x, y = 300 * math.cos(math.radians(-20)), 300 * math.sin(math.radians(-20))
        self.assertEqual(self.browser.evaluate(self.colour_at(50 + x, 200 + y)), "255,225,77,255")

        shifts = {"shadows": -6, "reach": 0, "jitter": 0.01, "turning": 0.99}
        scene.ticks[9]["events"][0]["shotNote"]["shifts"] = shifts
        self.card_of(scene)
        self.assertIn(
            "angle: 6.0° back to block more of the enemy's bullets; "
            "1.0° ahead as the gun had not finished turning.",
            self.text("#story"),
        )

    def test_epicycle_names_its_gun_and_its_forecast_on_a_phone(self):
        self.fight("epicycle", "arc", "--rounds=1")
        shot = events_of(self.messages, 1, "BulletFiredEvent")[1]
        note = shot["shotNote"]
        self.open(**PHONE)
        self.browser.click("#shots > :nth-child(2)", device="touch")
        self.browser.wait_for("!document.getElementById('shot').hidden")
        self.browser.settle()
        self.assertEqual(self.turn(), shot["turnNumber"])
        self.assertIn(f"The {note['gun']} gun aimed it", self.text("#story"))
        self.assertEqual(self.browser.texts("#aims th")[1:], [aim["gun"] for aim in note["aims"]])
        self.assertEqual(self.browser.texts("#motion thead th"), ["Circular", "Real"])
        predicted = self.browser.rows("#motion tbody tr")[0][2].replace("−", "-")
        self.assertAlmostEqual(float(predicted), note["forecast"]["turnRate"], delta=0.06)
        self.assertIn("The circular forecast", self.browser.texts("#legend li"))
        self.assert_fits_the_screen()
