// Reads from a recorded battle the waves that the bot could have learned from, so that they can be
// learned again with other weights.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "arena/recording/recorded_bots.hpp"
#include "bot/waves/wave_model.hpp"

namespace epicycle::fit {

/// A wave, and what happened on it.
struct Sample {
  Features features;
  FactorRange reach;
  /// The guess factors that count as right.
  FactorRange answer;
  /// The turn of the whole battle on which the answer became known, or on which a query had to be
  /// answered.
  std::int64_t time;
};

/// A wave on which the models are tested.
struct Query : Sample {
  /// The chance that each model of the table gives to the answer. It is 0 for other roles, and at
  /// first for the models that are fitted.
  std::vector<double> chances{};
};

/// The waves of one opponent, for the models of one role. A gun is asked where the enemy went on
/// our shots, and a danger model where the enemy's bullets really flew.
struct WaveSet {
  std::string opponent;
  Role role;
  /// Samples and queries are in order of time.
  std::map<LearnsFrom, std::vector<Sample>> samples{};
  std::vector<Query> queries{};
};

/// Returns the waves of a recorded game whose first bot is ours: those of a duel for the guns and
/// the danger models, and those of any other game for the melee gun.
std::vector<WaveSet> log_battle(std::span<const arena::RecordedBot> bots, ModelTable models);

}  // namespace epicycle::fit
