// Predicts where an enemy's bullet is on its wave, by mixing several models of its gun.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/learning/mixture.hpp"
#include "bot/waves/model_set.hpp"

namespace epicycle {

/// Where the bullet of one wave is expected.
struct Forecast {
  /// What each danger model expects. A model that is switched off expects no bullet anywhere.
  std::vector<Density> by_model{};
  /// What the models expect together.
  Density blend{};
};

/// Learns how one enemy aims. It lasts for a game.
class DangerEstimator {
 public:
  DangerEstimator(const Settings& settings, ModelTable models);

  /// Returns the forecasts of the models that learn, which take most of the time. They go by the
  /// wave's features alone, so they can be made a turn before the wave leaves.
  std::vector<Density> recall(const Wave& wave, const Situation& situation) const;
  /// Adds the other models' forecasts to what `recall` returned, and blends them all.
  Forecast forecast(const Wave& wave, const Situation& situation,
                    std::vector<Density> recalled) const;
  /// Brings a forecast up to date with the bullets that have been seen since it was made.
  void revise(Forecast& forecast, const Wave& wave, const Situation& situation);

  /// Teaches the models where we were on a wave, real or virtual, that has passed us.
  void learn_visit(const Wave& wave) { models_.learn_visit(wave); }
  /// Teaches the models where the bullet of a wave was seen.
  void learn_bullet(const Wave& wave, double factor) { models_.learn_bullet(wave, factor); }

  /// Scores the models on a real wave that has ended. Its bullet would have shown itself anywhere
  /// in `ruled_out_ranges`, which do not overlap, and did so at the guess factor `seen`, if at all.
  /// `aimed_at_us` is the chance that the shot was meant for us.
  void judge(const Forecast& forecast, std::span<const FactorRange> ruled_out_ranges,
             std::optional<double> seen, double aimed_at_us);
  /// Brings the weights up to date with the waves that have been judged.
  void reweigh() { mixture_.reweigh(); }

  /// Returns each danger model's weight, in the order of the table.
  std::span<const double> weights() const { return mixture_.weights(); }

 private:
  Density blend(std::span<const Density> forecasts) const;

  const Settings& settings_;
  ModelSet models_;
  Mixture mixture_;
};

}  // namespace epicycle
