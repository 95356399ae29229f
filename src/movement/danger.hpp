#pragma once

#include <optional>
#include <span>
#include <vector>

#include "learning/density.hpp"
#include "learning/mixture.hpp"
#include "learning/model_set.hpp"

namespace epicycle {

/// Where each danger model expects the bullet of one wave. One that is switched off expects none.
using Forecast = std::vector<Density>;

/// Learns how one enemy aims. It lasts for a game.
class DangerEstimator {
 public:
  DangerEstimator(const Settings& settings, ModelTable models);

  Forecast forecast(const Wave& wave, const Situation& situation) const;
  /// Brings a forecast up to date with the bullets seen since.
  void revise(Forecast& forecast, const Wave& wave, const Situation& situation) const;
  /// The models' forecasts, each by its weight.
  Density blend(const Forecast& forecast) const;

  /// Any wave that has passed us.
  void learn_visit(const Wave& wave) { models_.learn_visit(wave); }
  void learn_bullet(const Wave& wave, double factor) { models_.learn_bullet(wave, factor); }
  /// Weighs the models by a wave whose bullet would have shown itself in the disjoint spans
  /// `watched`, and did so at guess factor `seen`, if at all. `aimed_at_us` is the chance of that.
  void judge(const Forecast& forecast, std::span<const Span> watched, std::optional<double> seen,
             double aimed_at_us);

  /// In the order of the table's danger models.
  std::span<const double> weights() const { return mixture_.weights(); }

 private:
  ModelSet models_;
  Mixture mixture_;
};

}  // namespace epicycle
