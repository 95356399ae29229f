// Lets a test place tanks in the simulator and play single turns, without any bot.
#pragma once

#include <vector>

#include "arena/simulator/simulator.hpp"

namespace epicycle::arena {

struct Actor {
  Vec2 position{};
  double direction = 0;
  /// The tank's side. By default each tank has a side of its own.
  int side = -1;
  bool is_droid = false;
};

/// Returns a world whose round has had its first turn, with all guns cool. Tank i has id i + 1.
inline World stage(const std::vector<Actor>& actors, const Setup& setup = {}) {
  World world{.setup = setup};
  std::vector<Motion> starts;
  for (const Actor& actor : actors) {
    Tank& tank = world.tanks.emplace_back();
    tank.id = static_cast<BotId>(world.tanks.size());
    tank.side = actor.side < 0 ? tank.id - 1 : actor.side;
    tank.tick.self.is_droid = actor.is_droid;
    starts.push_back({actor.position, actor.direction});
  }
  start_round(world, starts);
  play_turn(world);
  for (Tank& tank : world.tanks) tank.tick.self.gun_heat = 0;
  return world;
}

/// Returns a world with two bots 200 apart. The first faces the second, which faces north.
inline World stage_duel(const Setup& setup = {}) {
  return stage({{{100, 300}}, {{300, 300}, 90}}, setup);
}

inline void play_turns(World& world, int turns) {
  for (int turn = 0; turn < turns; ++turn) play_turn(world);
}

/// Fires one shot, and plays until no bullet is left.
inline void fire_once(World& world, Tank& shooter, double power) {
  shooter.intent.firepower = power;
  play_turn(world);
  shooter.intent.firepower = 0;
  while (!world.bullets.empty()) play_turn(world);
}

}  // namespace epicycle::arena
