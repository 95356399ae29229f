// What the bot could have learned in a battle, kept so that it can be learned again in other ways.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "learning/calibration.hpp"
#include "tracking/wave.hpp"

namespace epicycle::fit {

struct Lesson {
  Wave wave;
  /// The guess factors that count as right.
  Span answer;
  /// In turns of the whole battle: when a sample became known, or when a question had to be
  /// answered.
  std::int64_t time;
};

/// Samples to remember, and questions to answer from those that came before. Both are in order.
struct Course {
  std::vector<Lesson> samples;
  std::vector<Lesson> questions;
};

struct Lessons {
  /// Where the enemy went, asked of each of our shots.
  Course enemy_visits;
  /// Three things to remember, each asked where every enemy bullet really flew.
  Course seen_bullets;
  Course our_visits;
  Course our_real_visits;
  /// The weights that the danger models had earned at the end.
  std::vector<double> model_weights;
};

/// Plays one duel against a built-in bot or a bot directory.
Lessons take_lessons(const std::string& opponent, const Calibration& calibration, int rounds,
                     std::uint64_t seed);

}  // namespace epicycle::fit
