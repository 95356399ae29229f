#include "bot/waves/danger.hpp"

#include <cstddef>
#include <utility>

namespace epicycle {
namespace {

const Setting<double> danger_agreement(
    "danger.agreement", 0.7, {0, 1},
    "How far the forecasts of the danger models are multiplied rather than added, which puts the "
    "danger where they agree.");

}  // namespace

DangerEstimator::DangerEstimator(const Settings& settings, ModelTable models)
    : settings_(settings),
      models_(models, Role::danger, settings),
      mixture_(settings, models_.priors()) {}

std::vector<Density> DangerEstimator::recall(const Wave& wave, const Situation& situation) const {
  std::vector<Density> recalled(models_.size());
  for (std::size_t m = 0; m < models_.size(); ++m) {
    const auto& [spec, model] = models_[m];
    if (model && spec.learns_from != LearnsFrom::nothing)
      recalled[m] = model->predict(wave, situation);
  }
  return recalled;
}

Forecast DangerEstimator::forecast(const Wave& wave, const Situation& situation,
                                   std::vector<Density> recalled) const {
  Forecast forecast{std::move(recalled)};
  for (std::size_t m = 0; m < models_.size(); ++m) {
    const auto& [spec, model] = models_[m];
    if (model && spec.learns_from == LearnsFrom::nothing)
      forecast.by_model[m] = model->predict(wave, situation);
  }
  forecast.blend = blend(forecast.by_model);
  return forecast;
}

void DangerEstimator::revise(Forecast& forecast, const Wave& wave, const Situation& situation) {
  reweigh();
  for (std::size_t m = 0; m < models_.size(); ++m) {
    const auto& [spec, model] = models_[m];
    if (model && spec.learns_from == LearnsFrom::seen_bullets) {
      forecast.by_model[m] = model->predict(wave, situation);
    }
  }
  forecast.blend = blend(forecast.by_model);
}

// The weighted sum supposes that one model is right about each bullet. The weighted product
// supposes that each knows a part of the truth, so that a bullet is likeliest where they agree.
// Real guns are between the two.
Density DangerEstimator::blend(std::span<const Density> forecasts) const {
  const auto raised = [](Density density, double power) {
    // No model may rule a place out.
    constexpr float floor = 0.05F / bin_count;
    for (float& mass : density) mass += floor;
    density.raise(power);
    return density;
  };
  Density danger;
  for (std::size_t m = 0; m < forecasts.size(); ++m) danger.add(forecasts[m], weights()[m]);
  if (settings_[danger_agreement] > 0) {
    constexpr double least_weight = 0.03;
    // The sum keeps a fifth of its power even at full agreement, since it alone speaks for the
    // light models.
    danger = raised(danger, 1 - settings_[danger_agreement] * 0.8);
    for (std::size_t m = 0; m < forecasts.size(); ++m) {
      if (weights()[m] < least_weight) continue;
      const Density factor = raised(forecasts[m], settings_[danger_agreement] * weights()[m]);
      for (std::size_t bin = 0; bin < bin_count; ++bin) danger[bin] *= factor[bin];
    }
  }
  danger.normalise();
  return danger;
}

void DangerEstimator::judge(const Forecast& forecast, std::span<const FactorRange> ruled_out_ranges,
                            std::optional<double> seen, double aimed_at_us) {
  std::vector<double> exposure(models_.size());
  std::vector<double> likelihood;
  for (std::size_t m = 0; m < models_.size(); ++m) {
    const Cumulative cumulative(forecast.by_model[m]);
    for (const FactorRange range : ruled_out_ranges)
      exposure[m] += aimed_at_us * cumulative.within(range);
    if (seen) likelihood.push_back(forecast.by_model[m][bin_of(*seen)]);
  }
  mixture_.learn(exposure, likelihood);
}

}  // namespace epicycle
