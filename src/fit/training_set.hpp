// What the bot could have learned in a battle, kept so that it can be learned again in other ways.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "learning/wave_model.hpp"
#include "tracking/wave.hpp"

namespace epicycle::fit {

struct Sample {
  Wave wave;
  /// The guess factors that count as right.
  Span answer;
  /// In turns of the whole battle: when it became known, or when a query had to be answered.
  std::int64_t time;
};

/// Samples to learn from, and queries to answer from those that came before. Both are in order.
struct TrainingSet {
  std::vector<Sample> samples;
  std::vector<Sample> queries;
};

struct BattleLog {
  /// A gun is asked where the enemy went on each of our shots, and a danger model where each enemy
  /// bullet really flew.
  const TrainingSet& set_for(const ModelSpec& model) const {
    return sets.at({model.role, model.learns_from});
  }

  std::map<std::pair<Role, LearnsFrom>, TrainingSet> sets;
  /// The weights that the danger models had earned at the end.
  std::vector<double> danger_weights;
};

/// Plays one duel against a built-in bot or a bot directory.
BattleLog log_battle(const std::string& opponent, ModelTable models, int rounds,
                     std::uint64_t seed);

}  // namespace epicycle::fit
