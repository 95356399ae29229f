"""Recordings that are made up, so that what the page should say follows from geometry."""

import math


class Scene:
    """One round on 400 by 400. `places` gives each bot's place, the first being bot 1's, and
    each bot stands there facing north until told otherwise."""

    def __init__(self, turns, *places):
        self.bots = [{"id": bot, "name": "ABCD"[bot - 1]} for bot in range(1, len(places) + 1)]
        rest = dict.fromkeys(["speed", "gunDirection", "radarDirection", "gunHeat"], 0)
        rest |= {"direction": 90, "energy": 100, "enemyCount": 1}
        self.ticks = [
            {
                "type": "TickEventForObserver",
                "roundNumber": 1,
                "turnNumber": turn,
                "botStates": [
                    {**bot, **rest, "x": x, "y": y} for bot, (x, y) in zip(self.bots, places)
                ],
                "bulletStates": [],
                "events": [],
            }
            for turn in range(1, turns + 1)
        ]

    def messages(self):
        setup = {"arenaWidth": 400, "arenaHeight": 400, "numberOfRounds": 1}
        setup |= {"gunCoolingRate": 0.1, "maxInactivityTurns": 450, "turnTimeout": 1}
        results = [{**bot, "rank": bot["id"], "totalScore": 1} for bot in self.bots]
        return [
            {"type": "GameStartedEventForObserver", "gameSetup": setup, "participants": self.bots},
            *self.ticks,
            {"type": "GameEndedEventForObserver", "numberOfRounds": 1, "results": results},
        ]

    def states(self, bot, turn):
        """From that turn on."""
        ticks = self.ticks[turn - 1 :]
        return [state for tick in ticks for state in tick["botStates"] if state["id"] == bot]

    def event(self, turn, kind, **members):
        self.ticks[turn - 1]["events"].append({"type": kind, **members})

    def drive(self, bot, turn, speed):
        """North, from that turn on."""
        before, *states = self.states(bot, turn - 1)
        for steps, state in enumerate(states, 1):
            state.update(speed=speed, y=before["y"] + steps * speed)

    def cost(self, bot, turn, energy):
        """Returns what it has left."""
        states = self.states(bot, turn)
        for state in states:
            state["energy"] -= energy
        if states[0]["energy"] < 0:
            for tick in self.ticks[turn:]:
                tick["botStates"] = [each for each in tick["botStates"] if each["id"] != bot]
        return states[0]["energy"]

    def fire(self, number, bot, turn, direction, power=2, hits=None, meets=None, **members):
        """`hits` is a victim and a turn, and `meets` is another bullet's owner and a turn."""
        start = self.states(bot, turn - 1)[0]
        bullet = {"bulletId": number, "ownerId": bot, "power": power, "direction": direction}

        def after(steps):
            flown = steps * (20 - 3 * power)
            x = start["x"] + flown * math.cos(math.radians(direction))
            return {**bullet, "x": x, "y": start["y"] + flown * math.sin(math.radians(direction))}

        self.event(turn, "BulletFiredEvent", bullet=after(0), **members)
        self.cost(bot, turn, power)
        for now in range(turn, len(self.ticks) + 1):
            state = after(now - turn + 1)
            if hits and now == hits[1]:
                damage = 4 * power + 2 * max(power - 1, 0)
                left = self.cost(hits[0], now, damage)
                self.cost(bot, now, -3 * power)
                hit = {"victimId": hits[0], "damage": damage, "energy": left}
                return self.event(now, "BulletHitBotEvent", bullet=state, **hit)
            if meets and now == meets[1]:
                other = {**state, "bulletId": 99, "ownerId": meets[0]}
                return self.event(now, "BulletHitBulletEvent", bullet=state, hitBullet=other)
            if not (0 < state["x"] < 400 and 0 < state["y"] < 400):
                return self.event(now, "BulletHitWallEvent", bullet=state)
            self.ticks[now - 1]["bulletStates"].append(state)

    def ram(self, turn, rammer, victim):
        for bot, other in ((rammer, victim), (victim, rammer)):
            self.cost(bot, turn, 0.6)
            crash = {"botId": bot, "victimId": other, "energy": 0, "x": 0, "y": 0}
            self.event(turn, "BotHitBotEvent", **crash, rammed=bot == rammer)
