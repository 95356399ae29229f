#!/usr/bin/env python3
"""Thins a capture down to a fixture: cut_fixture.py CAPTURE.jsonl.gz FIXTURE.jsonl.gz

Every intent stays, and so does every message but the ticks of uneventful turns. The replay never
corrects itself from a capture, so an error on a dropped turn shows on the next one that is kept.
"""

import collections
import gzip
import json
import sys

EVERY = 100
EXAMPLES_PER_EVENT = 4


def turn_of(message):
    return message["roundNumber"], message["turnNumber"]


def assist_had_a_choice(before, shot):
    """Fire assist picks one of several scans at random, and only the shot tells which."""
    owner = shot["bullet"]["ownerId"]
    state = next(bot for bot in before["botStates"] if bot["id"] == owner)
    scans = sum(event.get("scannedByBotId") == owner for event in before["events"])
    return scans > 1 and state["gunDirection"] == state["radarDirection"]


def turns_to_keep(ticks):
    seen = collections.Counter()
    for before, tick in zip([None] + ticks, ticks):
        kinds = {event["type"] for event in tick["events"]}
        seen.update(kinds)
        shots = [event for event in tick["events"] if event["type"] == "BulletFiredEvent"]
        if (
            tick["turnNumber"] % EVERY == 1
            or "BotDeathEvent" in kinds
            or any(seen[kind] <= EXAMPLES_PER_EVENT for kind in kinds)
            or any(assist_had_a_choice(before, shot) for shot in shots)
        ):
            yield turn_of(tick)


def main(source, target):
    with gzip.open(source) as capture:
        lines = [(line, json.loads(line)["message"]) for line in capture]
    kept = set(turns_to_keep([m for _, m in lines if m["type"] == "TickEventForObserver"]))
    text = b"".join(
        line for line, m in lines if not m["type"].startswith("Tick") or turn_of(m) in kept
    )
    with open(target, "wb") as fixture:
        fixture.write(gzip.compress(text, mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
