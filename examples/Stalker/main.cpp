// This bot circles its enemy, keeps the radar on it, and fires straight at it.
#include <epicycle/client.hpp>
#include <iostream>

using namespace epicycle;

class Stalker : public Bot {
  void start_game(const Game& /*game*/) override {}

  Intent play(const Tick& tick) override {
    if (tick.events.scans.empty()) return {.radar_turn_rate = rules::max_radar_turn_rate};
    const BotState& self = tick.self;
    const double bearing = direction_of(tick.events.scans.front().position - self.position);
    const double gun_turn = relative_angle(bearing - self.gun_direction);
    return {.target_speed = tick.turn % 80 < 40 ? 6.0 : -6.0,
            .turn_rate = relative_angle(bearing + 90 - self.direction),
            .gun_turn_rate = gun_turn,
            .radar_turn_rate = 2 * relative_angle(bearing - self.radar_direction),
            .firepower = std::abs(gun_turn) < 3 ? 2.0 : 0.0};
  }
};

int main() try {
  Stalker bot;
  const Identity identity{.name = "Stalker", .version = "1.0", .authors = {"You"}};
  run_client(bot, with_environment({.identity = identity}));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
