"""Two robots act out one script, in classic Robocode itself and under the host."""

import shutil
import unittest

from support import (
    FOLDER,
    JAVA,
    ROBOCODE_JAR,
    battle,
    bots,
    class_path,
    console,
    harness,
    probes,
    succeed,
)

ROBOTS = ("Probe", "Partner")


def in_classic_robocode():
    home = FOLDER.parent / "robocode"
    (home / "robots").mkdir(parents=True)
    shutil.copy(probes(), home / "robots")
    (home / "config").mkdir()
    # A minute for a turn, in nanoseconds, so that a busy machine costs none.
    (home / "config/robocode.properties").write_text("robocode.cpu.constant=60000000000\n")
    flags = ["-DNOSECURITY=true", "-Djava.awt.headless=true", *class_path(ROBOCODE_JAR, harness())]
    names = ",".join(f"probe.{robot} 1.2" for robot in ROBOTS)
    return succeed(*JAVA, *flags, "epicycle.classic.ClassicBattle", home, names, cwd=home)


def under_the_host(server):
    # The second round lets the first one's last prints arrive, however busy the machine is.
    results, done = battle(*(bots() / r for r in ROBOTS), "--rounds=2", "--server", server)
    return results, {robot: console(done.stderr, robot, "seen") for robot in ROBOTS}


class ProbeTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        classic = in_classic_robocode()
        cls.classic = {robot: console(classic, robot, "seen") for robot in ROBOTS}
        cls.results, cls.hosted = under_the_host("1.1")

    def lines(self, game, what):
        return [line for robot in ROBOTS for line in game[robot] if line[1] == what]

    def test_the_script_has_every_kind_of_event(self):
        seen = {line[1].split("@")[0] for robot in ROBOTS for line in self.hosted[robot]}
        kinds = "Status ScannedRobot BulletHit HitByBullet BulletHitBullet BulletMissed HitWall"
        kinds += " HitRobot Custom RobotDeath Death Win RoundEnded"
        self.assertLessEqual({kind + "Event" for kind in kinds.split()}, seen)
        self.assertEqual(self.results["failures"], [])

    def test_both_see_the_same_at_the_same_times(self):
        for robot in ROBOTS:
            classic, hosted = (
                [" ".join(line) for line in game[robot] if line[1] not in ("heat", "foreign")]
                for game in (self.classic, self.hosted)
            )
            self.assertEqual(classic, hosted)

    def test_scans_after_the_damage_cost_only_the_last_sight_of_the_victim(self):
        _, seen = under_the_host("1.5")
        last_scan = [line for line in self.hosted["Probe"] if "ScannedRobot" in line[1]][-1]
        self.assertEqual(
            seen["Probe"], [line for line in self.hosted["Probe"] if line != last_scan]
        )
        self.assertEqual(seen["Partner"], self.hosted["Partner"])

    def test_a_gun_cools_one_turn_later(self):
        classic, hosted = (self.lines(game, "heat") for game in (self.classic, self.hosted))
        self.assertEqual([line[0] for line in classic], [line[0] for line in hosted])
        differences = {round(float(b[2]) - float(a[2]), 4) for a, b in zip(classic, hosted)}
        self.assertEqual(differences, {0.1})

    def test_only_its_own_bullets_equal_the_one_that_it_fired(self):
        self.assertEqual({line[2] for line in self.lines(self.hosted, "foreign")}, {"false"})
        self.assertIn("true", {line[2] for line in self.lines(self.hosted, "own")})
