#include "bot/waves/danger.hpp"

#include <cstddef>
#include <utility>

namespace epicycle {

std::vector<Density> DangerEstimator::recall(const LoggedWave& wave,
                                             const Situation& situation) const {
  using enum LearnsFrom;
  std::vector<Density> recalled;
  models_.predict({visits, real_visits, seen_bullets}, wave, situation, recalled);
  return recalled;
}

Forecast DangerEstimator::forecast(const LoggedWave& wave, const Situation& situation,
                                   std::vector<Density> recalled) const {
  using enum LearnsFrom;
  Forecast forecast{std::move(recalled)};
  models_.predict({nothing, other_models}, wave, situation, forecast.by_model);
  forecast.blend = blend(forecast.by_model);
  return forecast;
}

void DangerEstimator::revise(Forecast& forecast, const LoggedWave& wave,
                             const Situation& situation) const {
  using enum LearnsFrom;
  models_.predict({seen_bullets, other_models}, wave, situation, forecast.by_model);
  forecast.blend = blend(forecast.by_model);
}

// The network has already combined the other models. If it is switched off, they count alike.
Density DangerEstimator::blend(const std::vector<Density>& forecasts) const {
  Density mean;
  for (std::size_t m = 0; m < models_.size(); ++m) {
    const auto& [spec, model] = models_[m];
    if (model && spec.learns_from == LearnsFrom::other_models) return forecasts[m];
    mean.add(forecasts[m], 1);
  }
  mean.normalise();
  return mean;
}

}  // namespace epicycle
