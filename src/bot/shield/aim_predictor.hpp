#pragma once

#include <array>
#include <vector>

#include "bot/settings/settings.hpp"
#include "bot/tracking/enemy.hpp"

namespace epicycle {

/// Learns exactly how an enemy aims at a bot that stands still. A guess at that is a rule for the
/// bearing, and an offset from it in one of several units. It lasts for a game.
class AimPredictor {
 public:
  /// What the guesses go by, for one shot.
  struct Clues {
    /// Guns differ in where they take themselves to be. The commonest rule is first.
    std::array<double, 5> bearings{};
    /// In degrees. An offset may be an angle, a guess factor or a distance, and may change sides.
    std::array<double, 5> units{1, 1, 1, 1, 1};
  };
  static Clues clues(const Enemy& enemy, const Wave& wave);

  explicit AimPredictor(const ShieldSettings& settings);

  /// The direction by the guess with the best record.
  double predict(const Clues& clues) const;
  /// A bullet was seen to fly along `direction`.
  void confirm(const Clues& clues, double direction);

 private:
  struct Guess {
    std::size_t rule = 0;
    std::size_t unit = 0;
    double offset = 0;
    /// How often it has been right, lately.
    double record = 0;

    double direction(const Clues& clues) const {
      return clues.bearings[rule] + offset * clues.units[unit];
    }
  };

  bool gives(const Guess& guess, const Clues& clues, double direction) const;

  const ShieldSettings& settings_;
  /// The plainest first, which wins a tie.
  std::vector<Guess> guesses_;
};

}  // namespace epicycle
