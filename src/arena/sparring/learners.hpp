// The sparring bots' two ways to learn which guess factors go with which features: segmented visit
// counts and nearest neighbours. Guns learn where the target went, and surfers learn where the
// enemy's bullets went.
#pragma once

#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

#include "arena/sparring/wave.hpp"

namespace epicycle::arena::sparring {

/// A histogram of weights over the guess factors from -1 to 1.
class Histogram {
 public:
  static constexpr std::size_t size = 65;

  /// Returns the position of a guess factor among the bins, from 0 to `size` - 1.
  static double place_of(double factor);
  static double factor_of(std::size_t bin);

  /// Shares `weight` between the two bins nearest to `factor`.
  void add(double factor, double weight);

  /// Adds `other`, scaled so that it sums to `weight`. An empty histogram adds nothing.
  void blend(const Histogram& other, double weight);

  /// Returns a copy that is smoothed by a bell curve, which falls to half its height at `width`
  /// guess factors from its middle.
  [[nodiscard]] Histogram blurred(double width) const;

  /// Returns the guess factor with the most weight, or 0 if the histogram is empty.
  [[nodiscard]] double peak() const;

  std::array<float, size> bins{};
};

/// Segmented visit counts: each feature is split into a few slices, and each combination of slices
/// has its own histogram.
class Segments {
 public:
  /// `slices` gives the number of slices for each feature, and a feature with none is ignored. Each
  /// histogram remembers about `memory` samples.
  Segments(FeatureSet<int> slices, double memory);

  void learn(const Features& features, double factor);
  [[nodiscard]] Histogram predict(const Features& features) const;

 private:
  [[nodiscard]] std::size_t index_of(const Features& features) const;

  FeatureSet<int> slices_;
  float retention_;
  std::vector<Histogram> histograms_;
};

/// A k-nearest-neighbour learner. It keeps the latest `memory` samples, and predicts from the
/// `count` that are nearest by weighted Manhattan distance.
class Neighbours {
 public:
  /// `ageing` favours recent samples: it is added to the distance of the oldest one, and in
  /// proportion to their age to the others.
  Neighbours(Features weights, std::size_t count, std::size_t memory, float ageing = 0);

  void learn(const Features& features, double factor);
  [[nodiscard]] Histogram predict(const Features& features);

 private:
  void measure_distances(const Features& features);

  Features weights_;
  std::size_t count_;
  std::size_t memory_;
  float ageing_;
  /// The samples' features, oldest first. Each feature has its own column, so that the compiler can
  /// vectorise the search.
  std::array<std::vector<float>, Features::size> columns_;
  std::vector<float> factors_;
  std::vector<float> distances_;
  /// The distance and the guess factor of each candidate neighbour during a search.
  std::vector<std::pair<float, float>> nearest_;
};

/// A learner, and the weight of its prediction when it is combined with others.
struct WeightedLearner {
  std::variant<Segments, Neighbours> learner;
  double weight = 1;
};

/// Gives each learner the sample that `features` led to the guess factor `factor`.
void learn_all(std::vector<WeightedLearner>& learners, const Features& features, double factor);
/// Returns the weighted sum of the learners' predictions.
Histogram predict_all(std::vector<WeightedLearner>& learners, const Features& features);

}  // namespace epicycle::arena::sparring
