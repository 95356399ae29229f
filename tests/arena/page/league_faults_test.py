"""How a league's page shows bots that failed, and results that have no feedback."""

import os
import shutil
from pathlib import Path

from league_case import BRIEF, LeagueCase, league_results, run_league
from page_case import FIXTURES, PHONE

# Each line that a bot prints, and what the page makes of it. {} is the teacher's folder.
LINES = {
    'File "{}/class/Noisy/gun.py", line 3': 'File "Noisy/gun.py", line 3',
    "{}/inbox/Noisy/aim.py:1 {}/venv/lib/json.py": "Noisy/aim.py:1 …/json.py",
    "in {}, or file://{}/lib/a.jar": "in …, or file:…/a.jar",
    "PATH=/opt/secret/bin:/opt/secret/java C:\\secret\\x.dll": "PATH=…/bin:…/java …\\x.dll",
    "open \u2018{}/a/b\u2019 -I{}/inc": "open \u2018…/b\u2019 -I…/inc",
    "not in {}. Nor in \\\\secret\\y\\z": "not in …. Nor in …\\z",
    "/ by zero in java.base/Math, 3/4 ws://localhost/a/b": None,
    "W" * 150: None,
}


class FaultsTest(LeagueCase):
    def hand_in(self, path, text):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)

    def test_what_could_not_play_is_in_the_standings_with_a_reason_and_no_path(self):
        printed = "\n".join(LINES).replace("{}", str(self.folder))
        self.hand_in("inbox/Noisy/Noisy.sh", f"cat >&2 <<'END'\n{printed}\nEND\nexit 3\n")
        self.hand_in("class/Typo/Typo.json", "{,}")
        self.hand_in("class/late.zip", "")
        self.hand_in("mine/a.json", '{"gun": {"mode": "circular"}, "movement": {"mode": "orbit"}}')
        (self.folder / "class/Noisy").symlink_to("../inbox/Noisy")
        bots = "class", "turret", f"epicycle:{self.folder}/mine/a.json"
        run_league(self.folder, *bots, *BRIEF, "--results=r", "-o", "class.html")

        self.open(**PHONE)
        self.assertCountEqual(self.shown("#ranked .name"), ["turret", "epicycle:…/a.json"])
        self.assertEqual(self.shown("#unranked .name"), ["Noisy", "Typo", "late.zip"])
        noisy, typo, late = self.shown("#unranked .reason")
        cause = list(LINES)[-1]
        self.assertEqual(
            noisy, f"could not start: ended, and did not connect (exit code 3): {cause}"
        )
        self.assertIn("could not start: Typo/Typo.json: line 1, column 2", typo)
        self.assertEqual(late, "left out, because it is an archive; unpack it")
        (output,) = self.browser.texts("#bot-Noisy pre")
        self.assertEqual(
            [line.strip() for line in output.splitlines()[1:]],
            [shown or line for line, shown in LINES.items()],
        )
        self.assertNotRegex((self.folder / "class.html").read_text(), "Teacher|secret|inbox")
        self.assert_nothing_is_cut(PHONE["width"])

    def test_an_error_has_its_count_and_a_link_to_where_it_first_came(self):
        puppet = Path(os.environ["EPICYCLE_ARENA"]).with_name("puppet")
        orders = 'warn "KeyError: <img src=x> $PWD/a.txt" play quit=5'
        self.hand_in("shaky/Shaky/Shaky.sh", f'exec "{puppet}" {orders}')
        flags = "--results=s", "--record=games", "-o", "shaky.html"
        results = league_results(self.folder, "shaky", "turret", *BRIEF, *flags)
        errors = {error["kind"]: error for error in results["standings"][1]["feedback"]["errors"]}

        self.open("shaky.html", **PHONE)
        self.assertIn("KeyError: <img src=x> Shaky/a.txt", self.shown(".errors code"))
        self.assertNotIn("Teacher", (self.folder / "shaky.html").read_text())
        self.assertIn(
            "Your bot failed in 2 battles: left the battle", self.shown("#bot-Shaky .advice")[0]
        )
        turn = errors["failure"]["first"]["turn"]
        where = f"2 times, first in battle 1 against turret, round 1, turn {turn}"
        self.assertIn(where, self.shown(".errors .hint"))
        self.assert_nothing_is_cut(PHONE["width"])
        self.follow(f".errors li:nth-child({list(errors).index('failure') + 1}) a")
        self.assertRegex(self.shown("#clock")[0], f"^Turn {turn} of")

    def test_results_of_an_older_release_have_shares_but_no_figures(self):
        shutil.copy(FIXTURES / "league-1.jsonl", self.folder)
        command = "duck", "spinner", "walls", *BRIEF, "--results=league-1.jsonl", "-o", "old.html"
        self.assertIn("played: 0", run_league(self.folder, *command))
        self.open("old.html")
        sections = self.shown(".bot")
        self.assertEqual(len(sections), 3)
        for section in sections:
            self.assertIn("an older release stored these battles without them", section)
        self.assertEqual(self.shown(".figures, .advice"), [])
        self.assertEqual(len(self.shown(".battle")), 3 * 2 * 2)
