#include "bot/learning/mixture.hpp"

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>

namespace epicycle {
namespace {

const Setting<double> danger_retention("danger.retention", 0.998, {0.9, 1},
                                       "The fraction of the evidence for each danger model that "
                                       "outlasts a wave. Guns learn, so old evidence misleads.");

const Setting<double> danger_prior_strength(
    "danger.prior_strength", 7, {0.1, 100},
    "How many seen bullets the priors of the danger models count for.");

const Setting<int> danger_kept_bullets(
    "danger.kept_bullets", 400, {10, 2000},
    "How many of the enemy's bullets that we have seen are kept, to weigh the danger models by.");

const Setting<int> danger_refinements(
    "danger.refinements", 2, {1, 10},
    "Steps by which the weights of the danger models are refined after each wave.");

}  // namespace

Mixture::Mixture(const Settings& settings, std::span<const double> priors)
    : settings_(settings),
      priors_(priors.begin(), priors.end()),
      exposure_(priors.size()),
      likelihoods_(priors.size()) {
  const double total = std::reduce(priors_.begin(), priors_.end());
  for (double& prior : priors_) prior /= total;
  rates_ = weights_ = priors_;
}

void Mixture::learn(std::span<const double> exposure, std::span<const double> likelihood) {
  for (std::size_t m = 0; m < exposure_.size(); ++m) {
    exposure_[m] = exposure_[m] * settings_[danger_retention] + exposure[m];
  }
  for (float& weight : seen_weights_) weight *= static_cast<float>(settings_[danger_retention]);
  has_new_evidence_ = true;
  if (likelihood.empty()) return;
  const auto keep = [&](std::vector<float>& values, double value) {
    values.push_back(static_cast<float>(value));
    while (std::ssize(values) > settings_[danger_kept_bullets]) values.erase(values.begin());
  };
  keep(seen_weights_, 1);
  for (std::size_t m = 0; m < likelihood.size(); ++m) keep(likelihoods_[m], likelihood[m]);
}

void Mixture::reweigh() {
  if (!std::exchange(has_new_evidence_, false)) return;
  for (int pass = 0; pass < settings_[danger_refinements]; ++pass) refine();
  const double total = std::reduce(rates_.begin(), rates_.end());
  std::ranges::transform(rates_, weights_.begin(), [&](double rate) { return rate / total; });
}

void Mixture::refine() {
  std::vector<float> scales(seen_weights_.size(), 1e-20F);
  for (std::size_t m = 0; m < rates_.size(); ++m) {
    const auto rate = static_cast<float>(rates_[m]);
    for (std::size_t i = 0; i < scales.size(); ++i) scales[i] += rate * likelihoods_[m][i];
  }
  for (std::size_t i = 0; i < scales.size(); ++i) scales[i] = seen_weights_[i] / scales[i];
  for (std::size_t m = 0; m < rates_.size(); ++m) {
    const double credit =
        std::transform_reduce(scales.begin(), scales.end(), likelihoods_[m].begin(), 0.0F);
    rates_[m] = (settings_[danger_prior_strength] * priors_[m] + rates_[m] * credit) /
                (settings_[danger_prior_strength] + exposure_[m]);
  }
}

}  // namespace epicycle
