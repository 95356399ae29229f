import unittest

from tune.config import Config
from tune.errors import UsageError
from tune.space import Choice, Range, around, default_space, make_space, read_space


class SpaceTest(unittest.TestCase):
    base = Config(None).settings

    def extent(self, param):
        (extent,) = make_space([param], self.base).values()
        return extent

    def test_types_and_ranges_are_the_schemas(self):
        self.assertEqual(self.extent("power.max"), Range(0.1, 3, whole=False))
        self.assertEqual(self.extent("surf.waves"), Range(1, 3, whole=True))
        self.assertEqual(self.extent("surf.shadows"), Choice((False, True)))
        self.assertEqual(self.extent("radar.mode"), Choice(("auto", "spin", "lock")))
        self.assertEqual(self.extent("power.max=1:2.5"), Range(1, 2.5, whole=False))

    def test_every_setting_of_the_bot_can_be_tuned(self):
        for key, extent in make_space(list(self.base), self.base).items():
            self.assertFalse(extent.distribution().single(), key)

    def test_by_default_only_what_can_matter_is_tuned(self):
        duel = default_space(self.base, "1v1").keys()
        melee = default_space(self.base, "melee").keys()
        twins = default_space(self.base, "twinduel").keys()
        self.assertEqual(twins - melee, {"team.press"})
        self.assertEqual(melee - duel, {"melee.greed", "melee.thrift"})
        self.assertNotIn("movement.max_tilt", twins)
        orbit = self.base | {"movement.mode": "orbit"}
        self.assertIn("movement.max_tilt", default_space(orbit, "1v1"))

    def test_an_advanced_setting_is_tuned_only_if_asked_for(self):
        self.assertNotIn("surf.wall_zone", default_space(self.base, "1v1"))
        self.assertEqual(self.extent("surf.wall_zone"), Range(10, 500, whole=False))
        self.assertIn('"wall_zone": 99', Config(None).text_with({"surf.wall_zone": 99}))

    def test_by_default_a_number_is_tuned_near_its_base_value(self):
        base = self.base | {"power.max": 2, "surf.caution": 0}
        space = default_space(base, "1v1")
        self.assertEqual(space["power.max"], Range(1, 3, whole=False))
        self.assertEqual(around(5, Range(1, 64, whole=True)), Range(2, 10, whole=True))
        self.assertEqual(space["surf.caution"], Range(0, 1, whole=False))
        for key, extent in space.items():
            self.assertEqual(extent.nearest(base[key]), base[key])
            self.assertLess(extent.low, extent.high)

    def test_a_stored_space_is_read_back(self):
        for space in make_space(list(self.base), self.base), default_space(self.base, "twinduel"):
            self.assertEqual(read_space({key: str(extent) for key, extent in space.items()}), space)

    def test_values_are_rounded_but_stay_in_range(self):
        self.assertEqual(repr(Range(50, 1100, False).tidy(432.1)), "430")
        self.assertEqual(Range(0.01, 100, False).tidy(0.012345), 0.0123)
        self.assertEqual(Range(0.1234, 2, False).tidy(0.1235), 0.1234)
        self.assertEqual(Range(750, 751, False).tidy(750.456), 750.46)

    def test_a_bad_param_is_refused_with_its_cause(self):
        for params, cause in [
            (["power.mx"], 'did you mean "power.max"'),
            (["power.banana"], 'key "power.banana"; see docs'),
            (["server.secret"], "no part in a battle"),
            (["power.max=1"], "not LOW:HIGH"),
            (["power.max=0,5:2"], "not LOW:HIGH"),
            (["power.max=1:4"], "not within the setting's range, 0.1:3"),
            (["power.max=nan:2"], "not within"),
            (["power.max=2:1"], "LOW must be less"),
            (["surf.beam=1.5:4"], "whole numbers"),
            (["radar.mode=1:2"], "takes no range"),
            (["power.max", "power.max=1:2"], "given twice"),
        ]:
            with self.subTest(params), self.assertRaisesRegex(UsageError, cause):
                make_space(params, self.base)
