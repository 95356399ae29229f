// Makes the examples from which the networks learn, by replaying a recorded battle to the bot.
#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "arena/recording/recorded_bots.hpp"
#include "bot/learning/network.hpp"
#include "bot/waves/wave_model.hpp"

namespace epicycle::train {

/// A real wave as a network is asked about it, with the right answer.
struct Example {
  Role role;
  LoggedWave wave;
  NetworkInputs inputs;
  /// For the gun, these are the guess factors that would have hit. For the danger, they are a
  /// narrow range round the one at which the enemy's bullet really flew.
  FactorRange answer{};
};

/// Returns the examples of each role, with all features and all models above the role's network as
/// inputs. The first of the recorded bots is ours, and need not have played as today's bot would.
std::map<Role, std::vector<Example>> examples_of(std::span<const arena::RecordedBot> bots);

/// Returns the names of all features, in the order in which examples have them.
std::vector<std::string_view> feature_names();

}  // namespace epicycle::train
