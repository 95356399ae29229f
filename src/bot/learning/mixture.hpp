#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "bot/settings/settings.hpp"

namespace epicycle {

/// Learns how often the enemy's gun acts like each of several models.
///
/// We see a bullet only where we or our own bullets went, and we go where the trusted models put
/// none, so scoring models on seen bullets alone would punish the ones that we dodge. Instead a
/// model's weight is the sightings that it explains over the sightings that it predicted. That is
/// the maximum-likelihood update for a mixture of Poisson processes.
class Mixture {
 public:
  /// `priors` are in proportion to the weights before any evidence. A model with 0 never gains any.
  Mixture(const DangerSettings& settings, std::span<const double> priors);

  /// Takes in one wave. `exposure` is each model's chance that we would see its bullet.
  /// `likelihood` is each model's density where we did see it, or empty if we did not.
  void learn(std::span<const double> exposure, std::span<const double> likelihood);
  /// Brings the weights up to date with that.
  void reweigh();

  /// They add up to 1.
  std::span<const double> weights() const { return weights_; }

 private:
  void refine();

  const DangerSettings& settings_;
  std::vector<double> priors_;
  std::vector<double> exposure_;
  /// For each bullet seen, the oldest first: what it still counts, and each model's likelihood.
  std::vector<float> seen_weights_;
  std::vector<std::vector<float>> likelihoods_;
  std::vector<double> rates_;
  std::vector<double> weights_;
  bool has_news_ = false;
};

}  // namespace epicycle
