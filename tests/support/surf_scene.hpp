// A small scene with enemy waves, for the tests and the benchmark of the planner.
#pragma once

#include <deque>
#include <vector>

#include "bot/movement/planner.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {

/// We stand 450 east of an enemy, side on, on turn 0.
struct SurfScene {
  /// Adds a wave that was fired `age` turns ago.
  EnemyWave& add_wave(int age, const Density& danger) {
    EnemyWave& enemy_wave =
        enemy_waves.emplace_back(LoggedWave{{.source = enemy,
                                             .turn = -age,
                                             .power = 2,
                                             .speed = 14,
                                             .axis = {1, 0},
                                             .range = 450,
                                             .degrees_per_factor = open_escape_angle(14)},
                                            {-1, 1}},
                                 Forecast{});
    enemy_wave.assess(settings, danger);
    waves.push_back({&enemy_wave, 10});
    return enemy_wave;
  }

  /// Returns the two ways round the enemy.
  std::vector<Pilot> orbits() const {
    return {{settings, field, enemy, 1, settings.get("surf.retreat")},
            {settings, field, enemy, -1, settings.get("surf.retreat")}};
  }
  std::vector<Plan> plan(int count = 1) const {
    const auto nearness = [&](const PredictedBot&, const PredictedBot& to) {
      return 5 / distance(to.position, enemy);
    };
    return plan_wave_by_wave(settings, {start, orbits(), waves, nearness}, count);
  }

  Settings settings;
  Field field{1000, 1000};
  Vec2 enemy{100, 500};
  PredictedBot start{{{550, 500}, {0, 1}}};
  std::deque<EnemyWave> enemy_waves;
  std::vector<WeightedWave> waves;
};

}  // namespace epicycle
