// Two ways to learn which guess factors go with which features. Guns learn where the target went,
// and surfers where the bullets went.
#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "arena/sparring/profile.hpp"
#include "arena/sparring/wave.hpp"

namespace epicycle::arena::sparring {

/// Splits each feature into a few slices, and keeps one profile for each combination.
class Segments {
 public:
  /// Features with no slices are ignored. A profile remembers about `memory` samples.
  Segments(FeatureSet<int> slices, double memory);

  void learn(const Features& features, double factor);
  [[nodiscard]] Profile predict(const Features& features) const;

 private:
  [[nodiscard]] std::size_t index_of(const Features& features) const;

  FeatureSet<int> slices_;
  float retention_;
  std::vector<Profile> profiles_;
};

/// Keeps the latest `memory` samples, and consults the `count` nearest by weighted L1 distance.
class Neighbours {
 public:
  /// The oldest sample is farther by `ageing` than the newest would be.
  Neighbours(Features weights, std::size_t count, std::size_t memory, float ageing = 0);

  void learn(const Features& features, double factor);
  [[nodiscard]] Profile predict(const Features& features);

 private:
  void measure_distances(const Features& features);

  Features weights_;
  std::size_t count_;
  std::size_t memory_;
  float ageing_;
  /// One column a feature, so that the search vectorises. Oldest first.
  std::array<std::vector<float>, Features::size> columns_;
  std::vector<float> factors_;
  std::vector<float> distances_;
  /// Distance and guess factor.
  std::vector<std::pair<float, float>> nearest_;
};

/// A learner and its say in the final profile.
struct View {
  std::variant<Segments, Neighbours> learner;
  double weight = 1;
};

void teach(std::vector<View>& views, const Features& features, double factor);
Profile consult(std::vector<View>& views, const Features& features);

}  // namespace epicycle::arena::sparring
