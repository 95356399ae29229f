// Learns exactly how an enemy aims at a bot that stands still, which the shield needs to hit its
// bullets.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "bot/waves/enemy.hpp"

namespace epicycle {

/// Keeps several guesses at the enemy's aim, and trusts the one that has been right most often of
/// late. A guess is a rule for the bearing, and an offset from that in one of several units. It
/// lasts for a game.
class AimPredictor {
 public:
  /// What the guesses go by, for one shot.
  struct AimInputs {
    /// Our bearing from the enemy by each rule, the commonest first. Guns differ in where they take
    /// themselves to be when they fire.
    std::array<double, 5> bearings{};
    /// The size of each unit, in degrees. An offset may be an angle, a guess factor or a distance,
    /// and may change sides with the way that we last moved.
    std::array<double, 5> units{1, 1, 1, 1, 1};
  };

  static AimInputs inputs(const Enemy& enemy, const Wave& wave);

  explicit AimPredictor(const Settings& settings);

  /// Returns the bullet's direction, by the guess with the best score.
  double predict(const AimInputs& inputs) const;
  /// Learns from a bullet that was seen to fly along `direction`.
  void confirm(const AimInputs& inputs, double direction);

 private:
  struct Guess {
    std::size_t rule = 0;
    std::size_t unit = 0;
    double offset = 0;
    /// How often the guess has been right, with old bullets counting less.
    double score = 0;

    double direction(const AimInputs& inputs) const {
      return inputs.bearings[rule] + offset * inputs.units[unit];
    }
  };

  bool gives(const Guess& guess, const AimInputs& inputs, double direction) const;

  const Settings& settings_;
  /// The simplest guesses come first, so they win a tie.
  std::vector<Guess> guesses_;
};

}  // namespace epicycle
