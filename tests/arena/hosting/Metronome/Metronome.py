"""A bot on the official Python API, whose three adjust flags count the tick that it is answering.

A rate would not do: the API's socket thread writes the rates too, and can put the last turn's back.
"""

from robocode_tank_royale.bot_api.bot import Bot
from robocode_tank_royale.bot_api.events import HitBotEvent, HitWallEvent, ScannedBotEvent


class Metronome(Bot):
    heading = 1

    def run(self) -> None:
        while self.running:
            self.adjust_gun_for_body_turn = self.turn_number & 1 != 0
            self.adjust_radar_for_body_turn = self.turn_number & 2 != 0
            self.adjust_radar_for_gun_turn = self.turn_number & 4 != 0
            self.turn_rate = 3
            self.target_speed = 8 * self.heading
            self.gun_turn_rate = 20
            self.go()

    def on_scanned_bot(self, event: ScannedBotEvent) -> None:
        self.set_fire(1)

    def on_hit_wall(self, event: HitWallEvent) -> None:
        self.heading = -self.heading

    def on_hit_bot(self, event: HitBotEvent) -> None:
        self.heading = -self.heading


if __name__ == "__main__":
    Metronome().start()
