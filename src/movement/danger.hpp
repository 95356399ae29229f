#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "config/settings.hpp"
#include "learning/calibration.hpp"
#include "learning/density.hpp"
#include "learning/knn.hpp"
#include "learning/mixture.hpp"
#include "tracking/duel.hpp"

namespace epicycle {

/// Where each model expects the bullet of one wave. A model that is switched off expects none.
using Forecast = std::array<Density, danger_model_count>;

/// Learns how one enemy aims.
class DangerEstimator {
 public:
  DangerEstimator(const SurfSettings& settings, const Calibration& calibration);

  Forecast forecast(const Duel& duel, const Wave& wave) const;
  /// Brings a forecast up to date with the bullets seen since.
  void revise(Forecast& forecast, const Wave& wave) const;
  /// The models' forecasts, each by its weight.
  Density blend(const Forecast& forecast) const;

  /// Any wave that has passed us.
  void learn_visit(const Wave& wave);
  void learn_bullet(const Wave& wave, double factor);
  /// Weighs the models by a wave whose bullet would have shown itself in the disjoint spans
  /// `watched`, and did so at guess factor `seen`, if at all. `aimed_at_us` is the chance that it
  /// was aimed at us.
  void judge(const Forecast& forecast, std::span<const Span> watched, std::optional<double> seen,
             double aimed_at_us);

  std::span<const double> weights() const { return mixture_.weights(); }

 private:
  struct Learner {
    DangerModel model;
    Knn knn;
  };

  std::vector<DangerModel> simple_guns_;
  std::vector<Learner> bullet_learners_;
  std::vector<Learner> flatteners_;
  Mixture mixture_;
};

}  // namespace epicycle
