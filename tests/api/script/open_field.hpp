// A simulated field on which the tests of the autopilot and of scripts drive a tank.
#pragma once

#include <array>

#include "arena/simulator/simulator.hpp"

namespace epicycle {

/// An OpenField is a large field under the simulator's physics, with one tank to test and an enemy
/// that by default stands far away.
class OpenField {
 public:
  explicit OpenField(Motion start = {{2500, 2500}, 0}, Motion enemy = {{100, 4900}}) {
    world_.setup.field = {5000, 5000};
    world_.setup.max_inactivity_turns = 1'000'000;
    world_.tanks.resize(2);
    world_.tanks[0].id = 1;
    world_.tanks[1].id = 2;
    world_.tanks[1].side = 1;
    starts_ = {start, enemy};
    start_round();
  }

  void start_round() {
    arena::start_round(world_, starts_);
    arena::play_turn(world_);
  }

  const Tick& play(const Intent& intent, const Intent& enemy = {}) {
    world_.tanks[0].intent = intent;
    world_.tanks[1].intent = enemy;
    arena::play_turn(world_);
    return tick();
  }

  const Tick& tick() const { return world_.tanks[0].tick; }
  const BotState& self() const { return tick().self; }

 private:
  arena::World world_;
  std::array<Motion, 2> starts_;
};

}  // namespace epicycle
