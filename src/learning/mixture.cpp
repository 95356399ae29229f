#include "learning/mixture.hpp"

#include <algorithm>
#include <numeric>

namespace epicycle {
namespace {

// The share of the evidence that outlasts a wave. Guns learn, so old evidence misleads.
constexpr double retention = 0.998;
// The priors count for as much as this many predicted sightings.
constexpr double prior_strength = 2;
constexpr std::size_t kept_sightings = 400;
constexpr int refinements = 2;

}  // namespace

Mixture::Mixture(std::span<const double> priors)
    : priors_(priors.begin(), priors.end()),
      exposure_(priors.size()),
      rates_(priors_),
      weights_(priors_) {}

void Mixture::learn(std::span<const double> exposure, std::span<const double> likelihood) {
  for (std::size_t m = 0; m < exposure_.size(); ++m) {
    exposure_[m] = exposure_[m] * retention + exposure[m];
  }
  for (SeenBullet& sighting : seen_bullets_) sighting.weight *= retention;
  if (!likelihood.empty()) seen_bullets_.push_back({{likelihood.begin(), likelihood.end()}, 1});
  if (seen_bullets_.size() > kept_sightings) seen_bullets_.pop_front();

  for (int pass = 0; pass < refinements; ++pass) refine();
  const double total = std::reduce(rates_.begin(), rates_.end());
  std::ranges::transform(rates_, weights_.begin(), [&](double rate) { return rate / total; });
}

void Mixture::refine() {
  std::vector<double> credit(rates_.size());
  for (const SeenBullet& sighting : seen_bullets_) {
    const double total =
        std::transform_reduce(rates_.begin(), rates_.end(), sighting.likelihood.begin(), 1e-300);
    const double scale = sighting.weight / total;
    for (std::size_t m = 0; m < credit.size(); ++m) credit[m] += scale * sighting.likelihood[m];
  }
  for (std::size_t m = 0; m < rates_.size(); ++m) {
    rates_[m] =
        (prior_strength * priors_[m] + rates_[m] * credit[m]) / (prior_strength + exposure_[m]);
  }
}

}  // namespace epicycle
