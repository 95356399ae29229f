"""The report as a user meets it, in Chromium. EPICYCLE_ARENA names the program that writes it."""

import gzip
import json
import os
import select
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from browser import SHIFT, Browser

RECORDING = Path(__file__).parent.parent / "fixtures/twinduel.battle.gz"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5000 5000">{}</svg>'


def ticks_of(messages, round_number):
    ticks = [each for each in messages if each["type"] == "TickEventForObserver"]
    return [tick for tick in ticks if tick["roundNumber"] == round_number]


def events_of(messages, round_number, kind):
    ticks = ticks_of(messages, round_number)
    return [event for tick in ticks for event in tick["events"] if event["type"] == kind]


class PageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        with gzip.open(RECORDING) as lines:
            self.messages = [json.loads(line) for line in lines]

    def tearDown(self):
        self.browser.settle()
        self.assertEqual(self.browser.problems, [])
        fetched = [url for url in self.browser.requests if not url.startswith("data:")]
        self.assertEqual(fetched, [self.page.resolve().as_uri()])

    def open(self, file_name="game", **screen):
        recording, self.page = self.folder / file_name, self.folder / "report.html"
        recording.write_text("".join(json.dumps(each) + "\n" for each in self.messages))
        command = [os.environ["EPICYCLE_ARENA"], "report", recording, "-o", self.page]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        self.browser.open(self.page, **screen)

    def turn(self):
        return int(self.browser.texts("#clock")[0].split()[1])

    def wait_for_round(self, number):
        self.browser.wait_for(
            f"document.querySelector('#rounds [aria-current]').textContent === '{number}'"
        )
        self.browser.settle()

    def picture(self):
        return self.browser.evaluate("document.getElementById('field').toDataURL()")

    @staticmethod
    def colour_at(x, y):
        """A script for the pixel at that place on the field, which is 400 a side."""
        return f"""(canvas => {{
            const [x, y] = [canvas.width * {x} / 400, canvas.height * (1 - {y} / 400)];
            const pen = new OffscreenCanvas(1, 1).getContext("2d");
            pen.drawImage(canvas, -Math.floor(x), -Math.floor(y));
            return pen.getImageData(0, 0, 1, 1).data.join();
        }})(document.getElementById("field"))"""

    def is_magenta(self, x, y):
        return self.browser.evaluate(self.colour_at(x, y)) == "255,0,255,255"

    def wait_for_magenta(self, x, y):
        self.browser.wait_for(f"{self.colour_at(x, y)} === '255,0,255,255'")

    def draw(self, turn, *drawings):
        for bot, drawing in zip(ticks_of(self.messages, 1)[turn - 1]["botStates"], drawings):
            bot["debugGraphics"] = drawing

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
        keys = [("Home", 0, 1), ("ArrowRight", SHIFT, 31), ("ArrowLeft", 0, 30), ("End", 0, last)]
        for key, modifiers, turn in keys:
            self.browser.press(key, modifiers)
            self.assertEqual(self.turn(), turn)
        self.browser.press("n")
        self.wait_for_round(2)
        self.assertEqual(self.turn(), 1)

    def test_a_click_on_a_hit_jumps_there(self):
        self.open()
        self.browser.click("#rounds :nth-child(2)")
        self.wait_for_round(2)
        hits = events_of(self.messages, 2, "BulletHitBotEvent")
        self.assertEqual(len(self.browser.texts("#hits button")), len(hits))
        self.browser.click("#hits :nth-child(5)")
        self.assertEqual(self.turn(), hits[4]["turnNumber"])
        self.browser.click("#energy circle:last-of-type")
        self.assertEqual(self.turn(), hits[-1]["turnNumber"])
        self.browser.press("Home")
        self.browser.press("h")
        self.assertEqual(self.turn(), hits[0]["turnNumber"])

    def test_tanks_are_where_the_recording_has_them(self):
        self.open()
        self.browser.press("ArrowRight", SHIFT)
        self.browser.press("ArrowLeft")  # Before the first bullets.
        for bot in ticks_of(self.messages, 1)[29]["botStates"]:
            turret = self.browser.evaluate(self.colour_at(bot["x"], bot["y"]))
            self.assertEqual(turret, "228,232,239,255")

    def test_scores_teams_and_hit_rates(self):
        self.open()
        texts = self.browser.texts
        self.assertEqual(
            texts("#scores tbody .name"),
            ["rammer", "rammer (1)", "rammer (2)", "turret", "turret (3)", "turret (4)"],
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
        self.assertEqual(len(texts("#hits button")), len(own) + len(suffered))

    def test_a_recording_that_is_cut_short_says_so(self):
        del self.messages[40:]
        self.open()
        self.assertIn("cut short", self.browser.texts(".warning")[0])
        self.assertEqual(self.browser.texts("#scored"), ["no round was finished"])
        self.browser.press("End")
        self.assertEqual(self.turn(), 38)

    def test_names_stay_text_and_fit_a_phone(self):
        name = "</script><!--<script>\"'><img src=x onerror=window.pwned=1>&amp;\u2028" + "W" * 99
        self.messages[0]["gameSetup"]["gameType"] = name
        for bot in self.messages[0]["participants"]:
            bot.update(name=name, teamName=name, version=name)
        self.open(file_name="<img src=x onerror=window.pwned=1>", width=360, height=700)
        self.browser.click("[data-bot='1']")
        self.assertEqual(self.browser.texts("#title"), [f"{name} vs {name}"])
        self.assertEqual(self.browser.texts("[data-bot='1']"), [f"{name} (1)"])
        self.assertEqual(self.browser.evaluate("[window.pwned, document.images.length]"), [None, 0])
        self.assertEqual(self.browser.evaluate("document.documentElement.scrollWidth"), 360)

    def test_drawings_have_y_up_and_can_be_hidden(self):
        self.draw(1, SVG.format('<rect x="2" y="2" width="6" height="6" fill="#f0f"/>'))
        self.draw(2, SVG.format('<!-- auto-transform: off --><path d="M2 2h6v6H2" fill="#f0f"/>'))
        self.open()
        self.wait_for_magenta(5, 5)
        self.assertFalse(self.is_magenta(5, 395))
        self.browser.click("#drawings")
        self.assertFalse(self.is_magenta(5, 5))
        self.browser.press("d")
        self.browser.press("ArrowRight")
        self.wait_for_magenta(5, 395)
        self.assertFalse(self.is_magenta(5, 5))

    def test_drawings_run_no_script_and_fetch_nothing(self):
        listener = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        script = f"top.pwned = 1; console.log(1); fetch('{url}')"
        hostile = f"""
            <script>{script}</script><image href="{url}" width="9" height="9" onerror="{script}"/>
            <style>@import url({url}); rect {{ cursor: url({url}), auto }}</style>
            <use href="{url}#a"/><svg onload="{script}"/>
            <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml">
              <img src="{url}" onerror="{script}"/><iframe src="{url}"/>
              <link rel="preconnect" href="{url}"/>
            </div></foreignObject>
            <rect x="392" y="2" width="6" height="6" fill="#f0f"/>"""
        entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{url}">]>' + SVG.format("<text>&e;</text>")
        sheet = f'<?xml-stylesheet href="{url}" type="text/xsl"?>' + SVG.format("")
        self.draw(1, SVG.format(hostile), entity, sheet, f"</script><script>{script}</script>")
        self.open()
        self.wait_for_magenta(395, 5)
        self.assertIsNone(self.browser.evaluate("window.pwned"))
        self.assertEqual(select.select([listener], [], [], 0.5)[0], [])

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
        self.browser.press("End")
        self.assertEqual(self.turn(), 2**31 - 1)


if __name__ == "__main__":
    unittest.main()
