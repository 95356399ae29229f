"""Fails unless a recording's drawings are well-formed SVG, and each bot drew on most turns."""

import gzip
import json
import sys
from collections import Counter
from xml.etree import ElementTree

turns, drawn = Counter(), Counter()
with gzip.open(sys.argv[1]) as lines:
    for line in lines:
        for bot in json.loads(line).get("botStates", []):
            turns[bot["id"]] += 1
            if "debugGraphics" in bot:
                drawing = ElementTree.fromstring(bot["debugGraphics"])
                assert drawing.tag == "{http://www.w3.org/2000/svg}svg", drawing.tag
                assert drawing.get("viewBox") == "0 0 5000 5000", drawing.attrib
                drawn[bot["id"]] += len(drawing) > 0
assert turns, "the recording has no turn"
assert all(drawn[bot] > turns[bot] / 2 for bot in turns), f"drew on {drawn} of {turns}"
