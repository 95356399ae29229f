#include "movement/danger.hpp"

namespace epicycle {

DangerEstimator::DangerEstimator(const Settings& settings, ModelTable models)
    : models_(models, Role::danger, settings), mixture_(settings.danger, models_.priors()) {}

Forecast DangerEstimator::forecast(const Wave& wave, const Situation& situation) const {
  Forecast forecast(models_.size());
  for (std::size_t m = 0; m < forecast.size(); ++m) {
    if (models_[m].model) forecast[m] = models_[m].model->predict(wave, situation);
  }
  return forecast;
}

void DangerEstimator::revise(Forecast& forecast, const Wave& wave,
                             const Situation& situation) const {
  for (std::size_t m = 0; m < forecast.size(); ++m) {
    const auto& [spec, model] = models_[m];
    if (model && spec.learns_from == LearnsFrom::seen_bullets) {
      forecast[m] = model->predict(wave, situation);
    }
  }
}

Density DangerEstimator::blend(const Forecast& forecast) const {
  Density danger;
  for (std::size_t m = 0; m < forecast.size(); ++m) danger.add(forecast[m], weights()[m]);
  danger.normalise();
  return danger;
}

void DangerEstimator::judge(const Forecast& forecast, std::span<const Span> watched,
                            std::optional<double> seen, double aimed_at_us) {
  std::vector<double> exposure(forecast.size());
  std::vector<double> likelihood;
  for (std::size_t m = 0; m < forecast.size(); ++m) {
    const Cumulative cumulative(forecast[m]);
    for (const Span span : watched) exposure[m] += aimed_at_us * cumulative.within(span);
    if (seen) likelihood.push_back(forecast[m][bin_of(*seen)]);
  }
  mixture_.learn(exposure, likelihood);
}

}  // namespace epicycle
