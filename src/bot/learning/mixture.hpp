// Weighs several models of an enemy's gun by the few bullets that we get to see.
#pragma once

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
  Mixture(const Settings& settings, std::span<const double> priors);

  /// Takes in one wave. `exposure` is each model's chance that we would see its bullet.
  /// `likelihood` is each model's density where we did see it, or empty if we did not.
  void learn(std::span<const double> exposure, std::span<const double> likelihood);
  /// Brings the weights up to date with the waves that `learn` has taken in.
  void reweigh();

  /// Returns a weight for each model. The weights add up to 1.
  std::span<const double> weights() const { return weights_; }

 private:
  /// Makes one step of expectation-maximisation.
  void refine();

  const Settings& settings_;
  std::vector<double> priors_;
  /// How many sightings each model has predicted in all.
  std::vector<double> exposure_;
  /// How much each seen bullet still counts, the oldest first.
  std::vector<float> seen_weights_;
  /// For each model, its likelihood of each seen bullet.
  std::vector<std::vector<float>> likelihoods_;
  /// The weights before they are scaled to a total of 1.
  std::vector<double> rates_;
  std::vector<double> weights_;
  bool has_new_evidence_ = false;
};

}  // namespace epicycle
