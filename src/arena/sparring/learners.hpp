// Two ways to learn which guess factors go with which features. Guns learn where the target went,
// and surfers where the bullets went.
#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "arena/sparring/wave.hpp"

namespace epicycle::arena::sparring {

/// Weights over the guess factors from -1 to 1.
class Histogram {
 public:
  static constexpr std::size_t size = 65;

  /// The place of a guess factor among the bins, from 0 to `size` - 1.
  static double place_of(double factor);
  static double factor_of(std::size_t bin);

  /// Shares `weight` between the two bins nearest to `factor`.
  void add(double factor, double weight);

  /// Adds `other`, scaled to sum to `weight`, unless it is empty.
  void blend(const Histogram& other, double weight);

  /// Spread by a bell that falls to half at `width` guess factors from its middle.
  [[nodiscard]] Histogram blurred(double width) const;

  /// The guess factor with the most weight, or 0 if there is none.
  [[nodiscard]] double peak() const;

  std::array<float, size> bins{};
};

/// Splits each feature into a few slices, and keeps one profile for each combination.
class Segments {
 public:
  /// Features with no slices are ignored. A profile remembers about `memory` samples.
  Segments(FeatureSet<int> slices, double memory);

  void learn(const Features& features, double factor);
  [[nodiscard]] Histogram predict(const Features& features) const;

 private:
  [[nodiscard]] std::size_t index_of(const Features& features) const;

  FeatureSet<int> slices_;
  float retention_;
  std::vector<Histogram> histograms_;
};

/// Keeps the latest `memory` samples, and consults the `count` nearest by weighted L1 distance.
class Neighbours {
 public:
  /// The oldest sample is farther by `ageing` than the newest would be.
  Neighbours(Features weights, std::size_t count, std::size_t memory, float ageing = 0);

  void learn(const Features& features, double factor);
  [[nodiscard]] Histogram predict(const Features& features);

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
struct WeightedLearner {
  std::variant<Segments, Neighbours> learner;
  double weight = 1;
};

void learn_all(std::vector<WeightedLearner>& learners, const Features& features, double factor);
Histogram predict_all(std::vector<WeightedLearner>& learners, const Features& features);

}  // namespace epicycle::arena::sparring
