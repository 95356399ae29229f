// What the bot could have learned in a battle, kept so that it can be learned again in other ways.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "learning/calibration.hpp"
#include "tracking/wave.hpp"

namespace epicycle::fit {

struct Sample {
  Wave wave;
  /// The guess factors that count as right.
  Span answer;
  /// In turns of the whole battle: when a sample became known, or when a query had to be
  /// answered.
  std::int64_t time;
};

/// Samples to remember, and queries to answer from those that came before. Both are in order.
struct TrainingSet {
  std::vector<Sample> samples;
  std::vector<Sample> queries;
};

struct TrainingSets {
  /// Where the enemy went, asked of each of our shots.
  TrainingSet enemy_visits;
  /// Three things to remember, each asked where every enemy bullet really flew.
  TrainingSet seen_bullets;
  TrainingSet our_visits;
  TrainingSet our_real_visits;
  /// The weights that the danger models had earned at the end.
  std::vector<double> model_weights;
};

/// Plays one duel against a built-in bot or a bot directory.
TrainingSets collect_training_sets(const std::string& opponent, const Calibration& calibration,
                                   int rounds, std::uint64_t seed);

}  // namespace epicycle::fit
