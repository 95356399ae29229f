#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bot/learning/density.hpp"
#include "bot/learning/mixture.hpp"
#include "bot/learning/model_set.hpp"

namespace epicycle {

/// Where the bullet of one wave is expected.
struct Forecast {
  /// By each danger model. One that is switched off expects none.
  std::vector<Density> by_model{};
  /// By all together.
  Density blend{};
};

/// Learns how one enemy aims. It lasts for a game.
class DangerEstimator {
 public:
  DangerEstimator(const Settings& settings, ModelTable models);

  /// The part of a forecast that takes the time: that of the models that learn. They go by the
  /// wave's features alone, which are known a turn before it leaves.
  std::vector<Density> recall(const Wave& wave, const Situation& situation) const;
  Forecast forecast(const Wave& wave, const Situation& situation,
                    std::vector<Density> recalled) const;
  /// Brings a forecast up to date with the bullets seen since.
  void revise(Forecast& forecast, const Wave& wave, const Situation& situation);

  /// Any wave that has passed us.
  void learn_visit(const Wave& wave) { models_.learn_visit(wave); }
  void learn_bullet(const Wave& wave, double factor) { models_.learn_bullet(wave, factor); }
  /// Weighs the models by a wave whose bullet would have shown itself in the disjoint spans
  /// `watched`, and did so at guess factor `seen`, if at all. `aimed_at_us` is the chance of that.
  void judge(const Forecast& forecast, std::span<const Span> watched, std::optional<double> seen,
             double aimed_at_us);
  /// Brings the weights up to date with the waves judged.
  void reweigh() { mixture_.reweigh(); }

  /// In the order of the table's danger models.
  std::span<const double> weights() const { return mixture_.weights(); }

 private:
  Density blend(std::span<const Density> forecasts) const;

  const DangerSettings& settings_;
  ModelSet models_;
  Mixture mixture_;
};

}  // namespace epicycle
