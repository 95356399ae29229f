"""Holds every sentence on the card of every shot of real battles against the recording."""

import math
import re
from itertools import pairwise

from page_case import PageCase, ticks_of

CARDS = """[...document.querySelectorAll("#shots button")].map(row => {
    row.click();
    const text = id => document.getElementById(id).textContent;
    return {
        names: [...document.querySelectorAll("#shot-title .tag")].map(tag => tag.textContent),
        sentences: `${text("verdict")} ${text("story")}`.split(/(?<=\\.) /),
        end: text("shot-end"),
    };
})"""


def relative(angle):
    return (angle + 180) % 360 - 180


def number(text):
    return float(text.replace("−", "-"))


class RecordedRound:
    def __init__(self, messages, round_number):
        ticks = ticks_of(messages, round_number)
        self.last = ticks[-1]["turnNumber"]
        self.ids = {bot["name"]: bot["id"] for bot in messages[0]["participants"]}
        self.events = [event for tick in ticks for event in tick["events"]]
        self.states = {(bot["id"], t["turnNumber"]): bot for t in ticks for bot in t["botStates"]}
        self.deaths = {bot: turn for (bot, turn), at in self.states.items() if at["energy"] < 0}
        self.flying = {tick["turnNumber"]: tick["bulletStates"] for tick in ticks}

    def of_type(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def turns_of(self, kind, member, bot):
        return {event["turnNumber"] for event in self.of_type(kind) if event[member] == bot}


class Claims:
    """Each `claim_` method's docstring is the pattern of a sentence, and the method returns whether
    the recording bears that sentence out."""

    def __init__(self, recorded, fired, card):
        self.recorded, self.card, self.note = recorded, card, fired.get("shotNote")
        self.bullet, self.turn = fired["bullet"], fired["turnNumber"]
        self.speed = 20 - 3 * self.bullet["power"]
        self.target = recorded.ids[card["names"][1]] if card["names"][1:] else None
        self.death = recorded.deaths.get(self.target, math.inf)
        self.ends = set()
        for event in recorded.events:
            bullets = [event[key] for key in ("bullet", "hitBullet") if key in event]
            others = [each for each in bullets if each["bulletId"] != self.bullet["bulletId"]]
            if len(others) < len(bullets) and event is not fired:
                met = others[0]["ownerId"] if others else event.get("victimId")
                self.ends.add((event["type"], event["turnNumber"], met))
        self.end = min((turn for _, turn, _ in self.ends), default=math.inf)

    def judge(self, sentence):
        """Returns the claim that a sentence makes, and whether it is true."""
        for name in dir(self):
            claim = getattr(self, name)
            if name.startswith("claim_") and (found := re.fullmatch(claim.__doc__, sentence)):
                return name, claim(*found.groups())
        return "an unknown claim", False

    def state(self, turn):
        return self.recorded.states[self.target, min(turn, self.death)]

    def polar(self, turn):
        """The target's distance and direction from the muzzle."""
        x, y = (self.state(turn)[axis] - self.bullet[axis] for axis in "xy")
        return math.hypot(x, y), math.degrees(math.atan2(y, x))

    def gap(self, turn, swing=0):
        """From the target's edge to the segment that the server tests on that turn."""
        distance, direction = self.polar(turn)
        off = math.radians(direction - self.bullet["direction"] - swing)
        along, flown = distance * math.cos(off), (turn - self.turn + 1) * self.speed
        nearest = min(max(along, flown), flown + self.speed)
        return math.hypot(along - nearest, distance * math.sin(off)) - 18

    def would_hit(self, swing):
        turns = range(self.turn, min(self.death, self.recorded.last, self.turn + 150) + 1)
        return any(self.gap(turn, swing) <= 0 for turn in turns)

    def ahead(self):
        """1 if the target was last seen going anticlockwise, and else -1."""
        _, axis = self.polar(self.turn - 2)
        for turn in range(min(self.turn - 2, self.death), max(self.turn - 202, 0), -1):
            state = self.state(turn)
            sideways = state["speed"] * math.sin(math.radians(state["direction"] - axis))
            if abs(sideways) > 1e-6:
                return math.copysign(1, sideways)
        return 1

    def is_factor(self, text, direction):
        angle = relative(direction - self.polar(self.turn - 2)[1]) * self.ahead()
        return abs(angle / math.degrees(math.asin(8 / self.speed)) - number(text)) < 0.015

    def is_off_by(self, degrees, way):
        back = self.ahead() * (-1 if way == "ahead" else 1)
        short = float(degrees) - 0.07
        return self.would_hit(back * (short + 0.14)) and not self.would_hit(back * max(short, 0))

    def aim(self):
        return next(aim for aim in self.note["aims"] if aim["gun"] == self.note["gun"])["direction"]

    def claim_hit(self, names, turn, margin):
        r"Hit (?!the wall)(.+) on turn (\d+)(?:, with (?:at least )?([\d.]+)° to spare)?\."
        victims = [self.recorded.ids[name] for name in names.split(" and ")]
        spare = max(float(margin or 0) - 0.07, 0)
        return all(("BulletHitBotEvent", int(turn), bot) in self.ends for bot in victims) and (
            not margin or (self.would_hit(spare) and self.would_hit(-spare))
        )

    def claim_clash(self, names, turn):
        r"(?:Met|Shot down) a bullet of (.+) on turn (\d+)\."
        owners = [self.recorded.ids[name] for name in names.split(" and ")]
        return all(("BulletHitBulletEvent", int(turn), bot) in self.ends for bot in owners)

    def claim_no_clash(self):
        r"Stopped no bullet of .+\."
        return all(kind != "BulletHitBulletEvent" for kind, _, _ in self.ends)

    def claim_wall(self, turn, degrees, way):
        r"Hit the wall on turn (\d+)(?:: it was aimed ([\d.]+)° too far (ahead|back))?\."
        is_true = ("BulletHitWallEvent", int(turn), None) in self.ends
        return is_true and (not way or self.is_off_by(degrees, way))

    def claim_miss(self, gap, degrees, way):
        r"Missed by ([\d.]+) units: it was aimed ([\d.]+)° too far (ahead|back)\."
        turn = int(re.search(r"to turn (\d+)", " ".join(self.card["sentences"]))[1])
        is_level = abs(self.polar(turn)[0] - (turn - self.turn + 1.5) * self.speed) < 18 + 10
        is_true = is_level and turn < self.end and abs(self.gap(turn) - float(gap)) < 0.51
        return is_true and self.is_off_by(degrees, way)

    def claim_death(self, name, turn):
        r"(.+) died on turn (\d+), with the bullet still in the air\."
        return self.turn <= self.recorded.deaths[self.recorded.ids[name]] == int(turn) < self.end

    def claim_earlier_death(self, name, turn):
        r"(.+) had died on turn (\d+), before the shot was fired\."
        return self.recorded.deaths[self.recorded.ids[name]] == int(turn) < self.turn

    def claim_end_of_round(self):
        r"The round ended with the bullet still in the air\."
        return not self.ends

    def claim_power(self, power, direction, distance):
        r"Power ([\d.]+), fired at ([\d.]+)°(?:, from (\d+) units away)?\."
        return (
            abs(float(power) - self.bullet["power"]) < 0.0051
            and abs(relative(float(direction) - self.bullet["direction"])) < 0.056
            and (not distance or abs(self.polar(self.turn - 2)[0] - int(distance)) < 0.51)
        )

    def claim_guess(self):
        r"Its target is a guess, from (?:whom it hit|where it was aimed)\."
        return not self.note and len(self.recorded.ids) > 2

    def claim_parry(self):
        r"The shield aimed it, at a bullet and not at the bot\."
        owners = [bullet["ownerId"] for bullet in self.recorded.flying[self.turn - 2]]
        return self.note["gun"] == "shield" and self.note["targetId"] in owners

    def claim_last_shots(self):
        r"The shield aimed it at .+, which could fire no more\."
        return self.note["gun"] == "shield" and self.state(self.turn - 1)["energy"] <= 0.1

    def claim_gun(self, gun, factor, found):
        r"The (\S+) gun aimed it, and .*guess factor ([^ ;]+)(?: by chance)?(?:; .* at (\S+))?\."
        turn = re.search(r"to turn (\d+)", " ".join(self.card["sentences"]))
        return (
            (gun, self.target) == (self.note["gun"], self.note["targetId"])
            and self.is_factor(factor, self.aim())
            and (not found or self.is_factor(found, self.polar(int(turn[1]))[1]))
        )

    def claim_shift(self, degrees, way, causes):
        r"The shot left ([\d.]+)° (ahead|behind)(?: of)? the gun's angle(?:: (.+))?\."
        gap = relative(self.bullet["direction"] - self.aim()) * self.ahead()
        signs = {"ahead": 1, "back": -1, "behind": -1}
        parts = re.findall(r"([\d.]+)° (ahead|back) ([^;]+)", causes or "")
        gun = self.recorded.states[self.bullet["ownerId"], self.turn - 2]["gunDirection"]
        owners = {bullet["ownerId"] for bullet in self.recorded.flying[self.turn - 2]}
        # The textbook gun notes no causes.
        is_textbook = len(self.note["aims"]) == 1 and self.note["gun"] != "play-it-forward"
        evidence = {
            "to block more": self.target in owners,
            "as that angle": abs(relative(self.aim() - gun)) > 20,
            "at random": True,
            "as the gun had not": abs(relative(self.bullet["direction"] - gun)) > 19.999,
        }
        return (
            abs(signs[way] * float(degrees) - gap) < 0.07
            and (is_textbook or abs(sum(signs[w] * float(d) for d, w, _ in parts) - gap) < 0.25)
            and all(
                any(words.startswith(start) and holds for start, holds in evidence.items())
                for _, _, words in parts
            )
        )

    def claim_motion(self, first, last, name, deeds):
        r"From turn (\d+) to turn (\d+), (\S+) (.+)\."
        turns = range(int(first), int(last) + 1)
        if self.recorded.ids[name] != self.target or turns[-1] > min(self.end, self.death):
            return False
        deed = r"[a-z][a-z ]+? (?:on turns \d+ and \d+|on turn \d+|\d+ times)|[a-z][a-z ]+"
        parts = re.split(r", | and (?!\d|turn rate)", deeds)
        return all(re.fullmatch(deed, part) and self.has_done(part, turns) for part in parts)

    def has_done(self, deed, turns):
        def speed(turn):
            return self.state(turn)["speed"]

        speeds = [speed(turn) for turn in turns]
        rates = [
            relative(self.state(t)["direction"] - self.state(t - 1)["direction"]) for t in turns
        ]
        spreads = [max(values) - min(values) for values in (speeds, rates)]
        throughout = {
            "stood still": max(map(abs, speeds)) < 0.05,
            "changed its speed": spreads[0] > 0.05,
            "changed its turn rate": spreads[1] > 0,
            "kept its speed and turn rate": max(spreads) < 0.4,
            "drove straight on at one speed": spreads[0] < 0.4 and abs(sum(rates)) < 0.11,
        }
        if deed in throughout:
            return throughout[deed]
        action, when = re.fullmatch(r"(.+?) (on turns? .+|\d+ times)", deed).groups()
        moving = [turn for turn in turns if abs(speed(turn)) >= 0.05]
        real = {
            "ran into a wall": self.recorded.turns_of("BotHitWallEvent", "victimId", self.target),
            "collided with a bot": self.recorded.turns_of("BotHitBotEvent", "botId", self.target),
            "stopped": {turn + 1 for turn in moving} - set(moving),
            "set off": {turn for turn in moving if turn - 1 not in moving},
            "reversed": {b for a, b in pairwise(moving) if speed(a) * speed(b) < 0},
        }[action] & set(turns)
        numbers = [int(each) for each in re.findall(r"\d+", when)]
        return numbers[0] <= len(real) if when.endswith("times") else real.issuperset(numbers)


class TruthTest(PageCase):
    def check_every_card(self, *arguments, rounds):
        """Returns the kinds of claim that the battle's cards make."""
        self.fight(*arguments, f"--rounds={rounds}", "--seed=1", size=(800, 600))
        self.open()
        kinds, untrue = set(), []
        for round_number in range(1, rounds + 1):
            self.wait_for_round(round_number)
            recorded = RecordedRound(self.messages, round_number)
            shots = recorded.of_type("BulletFiredEvent")
            shots.sort(key=lambda shot: shot["bullet"]["bulletId"])
            for fired, card in zip(shots, self.browser.evaluate(CARDS), strict=True):
                claims = Claims(recorded, fired, card)
                verdicts = [(sentence, *claims.judge(sentence)) for sentence in card["sentences"]]
                button, turn = card["end"].split(": ")
                is_in_time = int(turn) <= claims.end
                has_arrived = verdicts[0][1] in ("claim_hit", "claim_miss")
                verdicts.append(
                    (card["end"], "end", is_in_time and (has_arrived or button != "Arrived"))
                )
                kinds |= {kind.removeprefix("claim_") for _, kind, _ in verdicts}
                place = round_number, fired["bullet"]["bulletId"]
                untrue += [(*place, sentence) for sentence, _, is_true in verdicts if not is_true]
            self.browser.press("n")
        self.assertEqual(untrue, [])
        return kinds

    def test_a_duel(self):
        kinds = self.check_every_card("epicycle", "surfer-knn", rounds=2)
        self.assertLessEqual({"hit", "miss", "clash", "gun", "shift", "motion"}, kinds)

    def test_a_duel_behind_the_shield(self):
        kinds = self.check_every_card("epicycle", "circler", rounds=1)
        self.assertLessEqual({"parry", "clash"}, kinds)

    def test_a_melee(self):
        rivals = ["rammer", "spinner", "walls", "weaver", "wolf", "surfer-knn"]
        kinds = self.check_every_card("--game=melee", "epicycle", *rivals, rounds=1)
        self.assertLessEqual({"hit", "miss", "wall", "death", "guess", "gun", "motion"}, kinds)
