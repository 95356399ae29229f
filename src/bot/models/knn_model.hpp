// The one kind of model that learns. With different weights it is our KNN gun, our anti-surfer gun,
// and each danger model that imitates an enemy's learning gun.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "bot/learning/votes.hpp"
#include "bot/waves/wave_model.hpp"

namespace epicycle {

/// Expects what happened on the most similar waves: "dynamic clustering" on the RoboWiki. As a
/// danger model that learns from visits, it is a flattener.
class KnnModel final : public WaveModel {
 public:
  explicit KnnModel(const ModelSpec& spec)
      : metric_(*spec.metric), knn_(metric_, spec.size.neighbours), role_(spec.role) {}

  Density predict(const LoggedWave& wave, const Situation& /*situation*/) const override {
    const ReachScale scale(metric_.weights(), wave.reach);
    Density votes;
    for (const auto& [serial, slot, weight] : knn_.nearest(wave.features)) {
      votes.add(scale.from_scaled(outcomes_[slot]), weight);
    }
    votes.blur(metric_.weights().blur);
    votes.normalise();
    const Density forecast = sharpened(metric_.weights(), votes);
    // A shot hits if the target's centre is anywhere within its half-width.
    return role_ == Role::gun ? Cumulative(forecast).mass_within(wave.half_width()) : forecast;
  }

  void learn(const LoggedWave& wave, double guess_factor) override {
    const std::size_t slot = knn_.added() % metric_.capacity();
    if (slot == outcomes_.size()) outcomes_.emplace_back();
    outcomes_[slot] = ReachScale(metric_.weights(), wave.reach).to_scaled(guess_factor);
    knn_.add(wave.features);
  }

 private:
  const Metric& metric_;
  Knn knn_;
  /// The guess factor that proved right on the wave in each slot of the search.
  std::vector<float> outcomes_;
  Role role_;
};

inline std::unique_ptr<WaveModel> knn_model(const ModelSpec& spec) {
  return std::make_unique<KnnModel>(spec);
}

}  // namespace epicycle
