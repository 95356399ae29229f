"""A bot on the official Python API, whose turn rate shows which tick it is answering."""

from robocode_tank_royale.bot_api.bot import Bot
from robocode_tank_royale.bot_api.events import HitBotEvent, HitWallEvent, ScannedBotEvent


class Metronome(Bot):
    heading = 1

    def run(self) -> None:
        while self.running:
            self.turn_rate = self.turn_number % 7 - 3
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
