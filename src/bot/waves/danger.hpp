// Predicts where an enemy's bullet is on its wave, from several models of its gun.
#pragma once

#include <vector>

#include "bot/waves/model_set.hpp"

namespace epicycle {

/// Where the bullet of one wave is expected.
struct Forecast {
  /// What each danger model expects. A model that is switched off expects no bullet anywhere.
  std::vector<Density> by_model{};
  /// What the models expect together, which is what the movement dodges.
  Density blend{};
};

/// Learns how one enemy aims. It lasts for a game.
class DangerEstimator {
 public:
  DangerEstimator(const Settings& settings, ModelTable models)
      : models_(models, Role::danger, settings) {}

  /// Returns the forecasts of the models that remember waves, which take most of the time. They go
  /// by the wave's features alone, so they can be made a turn before the wave leaves.
  std::vector<Density> recall(const LoggedWave& wave, const Situation& situation) const;
  /// Adds the other models' forecasts to what `recall` returned, and blends them all.
  Forecast forecast(const LoggedWave& wave, const Situation& situation,
                    std::vector<Density> recalled) const;
  /// Brings a forecast up to date with the bullets that have been seen since it was made.
  void revise(Forecast& forecast, const LoggedWave& wave, const Situation& situation) const;

  /// Teaches the models where we were on a wave, real or virtual, that has passed us.
  void learn_visit(const LoggedWave& wave) { models_.learn_visit(wave); }
  /// Teaches the models where the bullet of a wave was seen.
  void learn_bullet(const LoggedWave& wave, double factor) { models_.learn_bullet(wave, factor); }
  /// Scores the models on a real wave that has ended.
  void judge(const LoggedWave& wave, const Forecast& forecast, const Outcome& outcome) {
    models_.judge(wave, forecast.by_model, outcome);
  }

 private:
  Density blend(const std::vector<Density>& forecasts) const;

  ModelSet models_;
};

}  // namespace epicycle
