// The classic way to learn, which most guns and surfers use: "visit count stats" on the RoboWiki.
#pragma once

#include <cstddef>
#include <memory>
#include <unordered_map>

#include "bot/waves/wave_model.hpp"

namespace epicycle {

/// Cuts each of its features into five slices, and keeps a histogram of guess factors for each
/// combination of slices, which is called a segment. It predicts worse than nearest neighbours do.
/// We keep it since it shows the networks what an enemy that learns this way believes.
class VisitCounts final : public WaveModel {
 public:
  explicit VisitCounts(const ModelSpec& spec)
      : features_(spec.features), retention_(static_cast<float>(1 - 1 / spec.depth)) {}

  Density predict(const LoggedWave& wave, const Situation& /*situation*/) const override {
    const auto found = segments_.find(segment_of(wave));
    Density counts = found == segments_.end() ? Density() : found->second;
    // This floor makes a segment with few visits give a flatter forecast than one with many.
    for (float& count : counts) count += 0.5F / bin_count;
    counts.blur(0.03);
    counts.normalise();
    return counts;
  }

  void learn(const LoggedWave& wave, double guess_factor) override {
    Density& counts = segments_[segment_of(wave)];
    // The small addition keeps old counts from fading into subnormal numbers, which are slow.
    for (float& count : counts) count = count * retention_ + 1e-12F;
    counts.add(guess_factor, 1);
  }

 private:
  std::size_t segment_of(const LoggedWave& wave) const {
    constexpr std::size_t slices_per_feature = 5;
    std::size_t segment = 0;
    for (std::size_t i = 0; i < feature_count; ++i) {
      if (!features_.contains(i)) continue;
      segment = segment * slices_per_feature +
                wave.features.bytes[i] * slices_per_feature / (Features::top_byte + 1);
    }
    return segment;
  }

  FeatureSet features_;
  /// The fraction of a segment's counts that outlasts each new visit to it.
  float retention_;
  std::unordered_map<std::size_t, Density> segments_;
};

inline std::unique_ptr<WaveModel> visit_counts(const ModelSpec& spec) {
  return std::make_unique<VisitCounts>(spec);
}

}  // namespace epicycle
