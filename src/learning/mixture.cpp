#include "learning/mixture.hpp"

#include <algorithm>
#include <numeric>

namespace epicycle {

Mixture::Mixture(const DangerSettings& settings, std::span<const double> priors)
    : settings_(settings),
      priors_(priors.begin(), priors.end()),
      exposure_(priors.size()),
      rates_(priors_),
      weights_(priors_) {}

void Mixture::learn(std::span<const double> exposure, std::span<const double> likelihood) {
  for (std::size_t m = 0; m < exposure_.size(); ++m) {
    exposure_[m] = exposure_[m] * settings_.retention + exposure[m];
  }
  for (SeenBullet& seen : seen_bullets_) seen.weight *= settings_.retention;
  if (!likelihood.empty()) seen_bullets_.push_back({{likelihood.begin(), likelihood.end()}, 1});
  if (std::ssize(seen_bullets_) > settings_.kept_bullets) seen_bullets_.pop_front();

  for (int pass = 0; pass < settings_.refinements; ++pass) refine();
  const double total = std::reduce(rates_.begin(), rates_.end());
  std::ranges::transform(rates_, weights_.begin(), [&](double rate) { return rate / total; });
}

void Mixture::refine() {
  std::vector<double> credit(rates_.size());
  for (const SeenBullet& seen : seen_bullets_) {
    const double total =
        std::transform_reduce(rates_.begin(), rates_.end(), seen.likelihood.begin(), 1e-300);
    const double scale = seen.weight / total;
    for (std::size_t m = 0; m < credit.size(); ++m) credit[m] += scale * seen.likelihood[m];
  }
  for (std::size_t m = 0; m < rates_.size(); ++m) {
    rates_[m] = (settings_.prior_strength * priors_[m] + rates_[m] * credit[m]) /
                (settings_.prior_strength + exposure_[m]);
  }
}

}  // namespace epicycle
