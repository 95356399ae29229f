"""The bots' drawings, and their legend."""

import json
import math
import random
import select
import socket
from pathlib import Path

from page_case import FIXTURES, SVG, PageCase, read_messages, ticks_of
from selenium.webdriver import Keys

UNPACKER = Path(__file__).parents[3] / "src/arena/report/page/packed_drawings.js"
SQUARE = '<rect x="{}" y="2" width="6" height="6" fill="#f0f"/>'


class DrawingsTest(PageCase):
    def is_magenta(self, x, y):
        return self.browser.evaluate(self.colour_at(x, y)) == "255,0,255,255"

    def wait_for_magenta(self, x, y):
        self.browser.wait_for(f"{self.colour_at(x, y)} === '255,0,255,255'")

    def draw(self, turn, *drawings):
        for bot, drawing in zip(ticks_of(self.messages, 1)[turn - 1]["botStates"], drawings):
            bot["debugGraphics"] = drawing

    def assert_unpacked_as_recorded(self):
        """Every drawing of the first round, letter for letter."""
        unpacked = self.browser.evaluate(f"""(async () => {{
            {UNPACKER.read_text()}
            const all = [];
            for (const block of document.querySelectorAll("[id^=drawings-1-]")) {{
                const packed = new Blob([Uint8Array.from(atob(block.text), c => c.charCodeAt(0))]);
                const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
                const batch = new Album(new Uint8Array(await new Response(stream).arrayBuffer()));
                for (const turn of new Set(batch.drawings.map(each => each.turn))) {{
                    all.push(...batch.drawingsOf(turn).map(each => [turn, ...each]));
                }}
            }}
            return JSON.stringify(all);
        }})()""")
        recorded = [
            [tick["turnNumber"], bot["id"], bot["debugGraphics"]]
            for tick in ticks_of(self.messages, 1)
            for bot in tick["botStates"]
            if bot.get("debugGraphics")
        ]
        self.assertGreater(len(recorded), 100)
        for ours, theirs in zip(json.loads(unpacked), recorded, strict=True):
            self.assertEqual(ours, theirs)

    def assert_legend_is_in_colours_of_its_own(self):
        self.assertEqual(len(self.browser.texts("#legend li")), 5)
        self.assertIn("Its planned path", self.browser.texts("#legend li"))
        colour = "[...getComputedStyle(each).stroke.match(/\\d+/g)].map(Number)"
        for layer in self.browser.each("#legend path", colour):
            for bot in self.browser.each("#energy path", colour):
                self.assertGreater(math.dist(layer, bot), 60, (layer, bot))

    def test_drawings_have_y_up_and_can_be_hidden(self):
        self.draw(1, SVG.format('<rect x="2" y="2" width="6" height="6" fill="#f0f"/>'))
        self.draw(2, SVG.format('<!-- auto-transform: off --><path d="M2 2h6v6H2" fill="#f0f"/>'))
        self.open()
        self.wait_for_magenta(5, 5)
        self.assertFalse(self.is_magenta(5, 395))
        self.browser.click("#drawings")
        self.assertFalse(self.is_magenta(5, 5))
        self.browser.press("d")
        self.browser.press(Keys.RIGHT)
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

    def test_whatever_the_official_gui_draws_is_drawn(self):
        # Each draws a square at the x that it is given. The GUI's library, JSVG 2.0, drew them all.
        shapes = [
            '<svg viewBox="0 0 5000 5000">{}</svg>',
            '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>',
            "<svg>{}</svg>",
            '<svg width="100%" height="100%">{}</svg>',
            '<svg width="200%" height="200%" viewBox="0 0 400 400">{}</svg>',
            '<SVG x="50" y="50" viewBox="0 0 5000 5000"><G>{}</G></SVG>',
            "<svg><text>&nbsp;</text>{}</svg>",
            "<!DOCTYPE svg [<!ENTITY shape '{}'>]><svg>&shape;</svg>",
        ]
        for turn, shape in enumerate(shapes, 1):
            self.draw(turn, shape.format(SQUARE.format(10 * turn)), "<svg>" + SQUARE.format(200))
        self.open()
        for turn in range(1, len(shapes) + 1):
            self.wait_for_magenta(10 * turn + 3, 5)
            self.assertFalse(self.is_magenta(203, 5), "the GUI passes over broken SVG")
            self.browser.press(Keys.RIGHT)

    def test_any_text_survives_packing(self):
        chance = random.Random(1)
        pieces = [
            "<",
            "<a ",
            "-",
            ".",
            "0",
            "00",
            "7",
            "-0.0001",
            "1e9",
            "0.50",
            "9" * 20,
            "é",
            "\0",
        ]
        for turn in range(1, 61):
            texts = ["".join(chance.choices(pieces, k=chance.randint(1, 40))) for _ in range(4)]
            self.draw(turn, *texts)
        self.open("#round=2")
        self.assert_unpacked_as_recorded()

    def test_epicycles_drawings_have_a_legend_and_take_little_room(self):
        rivals = ["turret"] * 5 + ["spinner"] * 4
        self.fight("--game=melee", "epicycle", *rivals, "--rounds=1", "--drawings")
        self.open()
        self.assert_legend_is_in_colours_of_its_own()
        self.assertEqual(
            len(set(self.browser.each("#energy path", "each.getAttribute('stroke')"))), 10
        )
        self.assert_unpacked_as_recorded()
        # At this, 35 rounds of melee stay under 20 MB.
        letters = sum(self.browser.each("[id^=drawings-]", "each.text.length"))
        self.assertLess(letters / len(ticks_of(self.messages, 1)), 330)
        self.browser.press("d")
        self.assertEqual(self.browser.texts("#legend li"), [])

    def test_the_first_releases_drawings_still_show_and_keep_their_colours_to_themselves(self):
        self.messages = read_messages(FIXTURES / "drawings.battle.gz")
        self.open()
        self.assertEqual(self.browser.texts(".warning"), [])
        self.assert_legend_is_in_colours_of_its_own()
        self.assert_unpacked_as_recorded()
        self.browser.press("s")
        self.assertEqual(self.browser.texts("#motion thead th"), ["At first", "Real"])

    def test_an_authors_layers_go_by_their_own_names(self):
        white_path = '<g class="path" stroke="#FFFFFF"/>'
        tracks = '<g class="tracks" stroke="#A9B2BD"/>'
        self.draw(1, SVG.format(white_path), SVG.format(tracks + '<g class="waves" fill="#f00"/>'))
        self.open()
        self.assertEqual(self.browser.texts("#legend li"), ["path", "tracks", "waves"])

    def test_a_layers_name_stays_text(self):
        self.draw(1, SVG.format('<g class="&#60;img src=x&#62;" fill="#0f0"/>'))
        self.open()
        self.assertEqual(self.browser.texts("#legend li"), ["<img src=x>"])
        self.assertEqual(self.browser.evaluate("document.images.length"), 0)
