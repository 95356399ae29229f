// Sums up how well each model has foretold one enemy, from which a network tells what kind of
// enemy it faces.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/learning/levels.hpp"

namespace epicycle {

/// What we found out about a real wave by the time that it ended. Its "answer" is where the target
/// went, for a gun, and where the bullet flew, for a danger model.
struct Outcome {
  /// The guess factors at which the answer would have shown itself, as ranges that do not overlap.
  /// An enemy's bullet shows only if it meets us or a bullet of ours, but our target can be seen
  /// anywhere.
  std::span<const FactorRange> watched;
  /// The guess factor at which the answer showed itself, if it did.
  std::optional<double> seen;
  /// The chance that the shot was meant for the wave's target, which is below 1 in a melee.
  double relevance = 1;
};

/// Compares each model's level where answers were seen with its level wherever they could have
/// been seen. We dodge what the good danger models predict, so their level at seen bullets alone
/// would make them look bad.
class TrackRecord {
 public:
  /// `retention` is the fraction of the record that outlasts each wave.
  explicit TrackRecord(double retention) : retention_(retention) {}

  /// Takes in a wave whose target could get anywhere in `reach`, with each model's levels on it.
  void add(std::span<const Cells> levels, FactorRange reach, const Outcome& outcome);

  /// Appends a score for each of that many models, which is above 0 if the model has done well.
  /// Then it appends three measures of how much evidence there is. The last number is above 0.5 if
  /// more answers showed themselves than would have by chance.
  void describe(std::size_t models, std::vector<float>& numbers) const;

 private:
  /// Each model's mean level over some places.
  struct MeanLevels {
    std::vector<double> sums{};
    double weight = 0;

    void fade(double retention);
    void add(std::span<const Cells> levels, std::size_t cell, double its_weight);
    double of(std::size_t model) const { return weight > 0 ? sums[model] / weight : 0; }
  };

  double retention_;
  MeanLevels seen_;
  /// These places are weighted so that their total is the number of answers that we would have
  /// seen, had the answers been spread evenly over the target's reach.
  MeanLevels watched_;
};

}  // namespace epicycle
