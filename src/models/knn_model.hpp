#pragma once

#include <memory>

#include "learning/knn.hpp"
#include "learning/wave_model.hpp"

namespace epicycle {

/// Expects what happened on the most similar waves: "dynamic clustering" on the RoboWiki. As a
/// danger model that learns from visits, it is a flattener.
class KnnModel final : public WaveModel {
 public:
  explicit KnnModel(const ModelSpec& spec) : knn_(spec.weights, spec.size), role_(spec.role) {}

  Density predict(const Wave& wave, const Situation& /*situation*/) const override {
    // A shot hits if the target's centre is anywhere within its half-width.
    return role_ == Role::gun ? within_reach(knn_.recall(wave), wave.half_width())
                              : knn_.recall(wave);
  }
  void learn(const Wave& wave, double guess_factor) override { knn_.add(wave, guess_factor); }

 private:
  Knn knn_;
  Role role_;
};

inline std::unique_ptr<WaveModel> knn_model(const ModelSpec& spec) {
  return std::make_unique<KnnModel>(spec);
}

}  // namespace epicycle
