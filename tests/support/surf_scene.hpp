#pragma once

#include <deque>
#include <vector>

#include "bot/movement/planner.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {

/// We stand 450 east of an enemy, side on, on turn 0.
struct SurfScene {
  /// A wave fired `age` turns ago.
  EnemyWave& add_wave(int age, const Density& danger) {
    EnemyWave& threat = threats.emplace_back(Wave{.source = enemy,
                                                  .turn = -age,
                                                  .power = 2,
                                                  .speed = 14,
                                                  .axis = {1, 0},
                                                  .range = 450,
                                                  .unit = open_escape_angle(14),
                                                  .reach = {-1, 1}},
                                             Forecast{});
    threat.assess(settings.danger, danger);
    hazards.push_back({&threat, 10});
    return threat;
  }

  /// The two ways round the enemy.
  std::vector<Pilot> orbits() const {
    return {{settings.movement, field, enemy, 1, settings.surf.retreat},
            {settings.movement, field, enemy, -1, settings.surf.retreat}};
  }
  std::vector<Plan> plan(int count = 1) const {
    const auto nearness = [&](const PredictedBot&, const PredictedBot& to) {
      return 5 / distance(to.position, enemy);
    };
    return plan_wave_by_wave(settings.surf, {start, orbits(), hazards, nearness}, count);
  }

  Settings settings = default_settings();
  Field field{1000, 1000};
  Vec2 enemy{100, 500};
  PredictedBot start{{550, 500}, {0, 1}};
  std::deque<EnemyWave> threats;
  std::vector<Hazard> hazards;
};

}  // namespace epicycle
