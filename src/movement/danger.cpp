#include "movement/danger.hpp"

#include "movement/simple_guns.hpp"

namespace epicycle {
namespace {

using enum DangerModel;

Density& of(Forecast& forecast, DangerModel model) {
  return forecast[static_cast<std::size_t>(model)];
}

}  // namespace

DangerEstimator::DangerEstimator(const SurfSettings& settings, const Calibration& calibration)
    : simple_guns_{random}, mixture_(calibration.danger_priors) {
  if (settings.simple_guns) {
    simple_guns_ = {random,        head_on,  fire_assist,   linear,
                    walled_linear, circular, mean_velocity, stale_circular};
  }
  if (settings.bullet_learning) {
    bullet_learners_ = {{coarse_bullets, {calibration.coarse_bullets, knn_size::bullets}},
                        {fine_bullets, {calibration.fine_bullets, knn_size::bullets}},
                        {recent_bullets, {calibration.recent_bullets, knn_size::bullets}}};
  }
  if (settings.flatteners) {
    flatteners_ = {{all_visits, {calibration.all_visits, knn_size::all_waves}},
                   {real_visits, {calibration.real_visits, knn_size::real_waves}},
                   {recent_visits, {calibration.recent_visits, knn_size::recent_waves}}};
  }
}

Forecast DangerEstimator::forecast(const Duel& duel, const Wave& wave) const {
  Forecast forecast;
  for (const DangerModel model : simple_guns_) {
    of(forecast, model) = simulate_gun(model, duel.game().field, duel.incoming().history(), wave);
  }
  for (const auto& [model, knn] : flatteners_) {
    of(forecast, model) = knn.recall(wave);
  }
  revise(forecast, wave);
  return forecast;
}

void DangerEstimator::revise(Forecast& forecast, const Wave& wave) const {
  for (const auto& [model, knn] : bullet_learners_) of(forecast, model) = knn.recall(wave);
}

Density DangerEstimator::blend(const Forecast& forecast) const {
  Density danger;
  for (std::size_t m = 0; m < forecast.size(); ++m) danger.add(forecast[m], weights()[m]);
  danger.normalise();
  return danger;
}

void DangerEstimator::learn_visit(const Wave& wave) {
  for (auto& [model, knn] : flatteners_) {
    if (wave.real || model != real_visits) knn.add(wave, wave.swept.middle());
  }
}

void DangerEstimator::learn_bullet(const Wave& wave, double factor) {
  for (Learner& learner : bullet_learners_) learner.knn.add(wave, factor);
}

void DangerEstimator::judge(const Forecast& forecast, std::span<const Span> watched,
                            std::optional<double> seen, double aimed_at_us) {
  std::array<double, danger_model_count> exposure{};
  std::array<double, danger_model_count> likelihood{};
  for (std::size_t m = 0; m < forecast.size(); ++m) {
    const Cumulative cumulative(forecast[m]);
    for (const Span span : watched) exposure[m] += aimed_at_us * cumulative.within(span);
    if (seen) likelihood[m] = forecast[m][bin_of(*seen)];
  }
  mixture_.learn(exposure, seen ? std::span<const double>(likelihood) : std::span<const double>());
}

}  // namespace epicycle
