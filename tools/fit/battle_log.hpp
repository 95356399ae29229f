// What the bot could have learned in a battle, kept so that it can be learned again in other ways.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "arena/recording/recorded_bots.hpp"
#include "bot/learning/wave_model.hpp"

namespace epicycle::fit {

/// A wave, and what happened on it.
struct Sample {
  Features features;
  Span reach;
  /// The guess factors that count as right.
  Span answer;
  /// In turns of the whole battle: when it became known, or when a query had to be answered.
  std::int64_t time;
};

struct Query : Sample {
  /// The chance that each model of the table gives to the answer. It is 0 for other roles, and at
  /// first for the models that are fitted.
  std::vector<double> chances{};
};

/// One opponent, for the models of one role. A gun is asked where the enemy went on our shots, and
/// a danger model where the enemy's bullets really flew.
struct WaveSet {
  std::string opponent;
  Role role;
  /// All are in order of time.
  std::map<LearnsFrom, std::vector<Sample>> samples{};
  std::vector<Query> queries{};
};

/// The waves of a recorded game whose first bot is ours: those of a duel for the guns and the
/// danger models, and those of any other game for the melee gun.
std::vector<WaveSet> log_battle(std::span<const arena::RecordedBot> seats, ModelTable models);

}  // namespace epicycle::fit
