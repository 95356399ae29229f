#include "arena/sparring/learners.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace epicycle::arena::sparring {

double Histogram::place_of(double factor) {
  return (std::clamp(factor, -1.0, 1.0) + 1) / 2 * (size - 1);
}

double Histogram::factor_of(std::size_t bin) {
  return 2 * static_cast<double>(bin) / (size - 1) - 1;
}

void Histogram::add(double factor, double weight) {
  const double place = place_of(factor);
  const std::size_t below = std::min(static_cast<std::size_t>(place), size - 2);
  const double upper_part = place - static_cast<double>(below);
  bins[below] += static_cast<float>(weight * (1 - upper_part));
  bins[below + 1] += static_cast<float>(weight * upper_part);
}

void Histogram::blend(const Histogram& other, double weight) {
  const float sum = std::accumulate(other.bins.begin(), other.bins.end(), 0.0F);
  if (sum == 0) return;
  const float scale = static_cast<float>(weight) / sum;
  for (std::size_t i = 0; i < size; ++i) bins[i] += scale * other.bins[i];
}

Histogram Histogram::blurred(double width) const {
  std::array<float, 2 * size - 1> bell{};
  const auto step = static_cast<float>(2 / (width * (size - 1)));
  for (int i = 0; i < static_cast<int>(bell.size()); ++i) {
    const float x = step * static_cast<float>(i - static_cast<int>(size - 1));
    // The curve is the square of a Cauchy curve, and falls to one half where its argument is 0.644.
    const float root = 1 / (1 + 0.644F * 0.644F * x * x);
    bell[static_cast<std::size_t>(i)] = root * root;
  }
  Histogram result;
  for (std::size_t from = 0; from < size; ++from) {
    if (bins[from] == 0) continue;
    for (std::size_t to = 0; to < size; ++to) {
      result.bins[to] += bins[from] * bell[size - 1 - from + to];
    }
  }
  return result;
}

double Histogram::peak() const {
  const auto highest = static_cast<std::size_t>(std::ranges::max_element(bins) - bins.begin());
  return bins[highest] > 0 ? factor_of(highest) : 0;
}

Segments::Segments(FeatureSet<int> slices, double memory)
    : slices_(slices), retention_(static_cast<float>(1 - 1 / memory)) {}

std::size_t Segments::index_of(const Features& features) const {
  const auto values = features.values();
  const auto slices = slices_.values();
  int index = 0;
  for (std::size_t i = 0; i < Features::size; ++i) {
    if (slices[i] == 0) continue;
    const auto slice = static_cast<int>(values[i] * static_cast<float>(slices[i]));
    index = index * slices[i] + std::min(slice, slices[i] - 1);
  }
  return static_cast<std::size_t>(index);
}

void Segments::learn(const Features& features, double factor) {
  const std::size_t index = index_of(features);
  if (index >= histograms_.size()) histograms_.resize(index + 1);
  // Arithmetic on subnormal numbers is slow, so a weight that has decayed almost to zero is set to
  // zero.
  for (float& bin : histograms_[index].bins) bin = bin > 1e-9F ? bin * retention_ : 0;
  histograms_[index].add(factor, 1);
}

Histogram Segments::predict(const Features& features) const {
  const std::size_t index = index_of(features);
  return index < histograms_.size() ? histograms_[index] : Histogram{};
}

Neighbours::Neighbours(Features weights, std::size_t count, std::size_t memory, float ageing)
    : weights_(weights), count_(count), memory_(memory), ageing_(ageing) {}

void Neighbours::learn(const Features& features, double factor) {
  const auto append = [this](std::vector<float>& column, float value) {
    // Dropping a tenth of the samples at a time keeps the copying rare.
    if (column.size() == memory_) {
      column.erase(column.begin(), column.begin() + static_cast<std::ptrdiff_t>(memory_ / 10));
    }
    column.push_back(value);
  };
  const auto values = features.values();
  for (std::size_t i = 0; i < Features::size; ++i) append(columns_[i], values[i]);
  append(factors_, static_cast<float>(factor));
}

void Neighbours::measure_distances(const Features& features) {
  const auto size = static_cast<int>(factors_.size());
  distances_.resize(factors_.size());
  float* distances = distances_.data();
  const float per_sample = ageing_ / static_cast<float>(size);
  for (int i = 0; i < size; ++i) distances[i] = per_sample * static_cast<float>(size - i);
  for (std::size_t feature = 0; feature < Features::size; ++feature) {
    const float weight = weights_.values()[feature];
    const float value = features.values()[feature];
    const float* column = columns_[feature].data();
    if (weight == 0) continue;
    for (int i = 0; i < size; ++i) distances[i] += weight * std::abs(column[i] - value);
  }
}

Histogram Neighbours::predict(const Features& features) {
  Histogram histogram;
  if (factors_.empty()) return histogram;
  measure_distances(features);

  // Whenever there are three times as many candidates as needed, only the nearest are kept. That
  // tightens the bound which later samples must beat.
  const std::size_t count = std::min(count_, factors_.size() / 3 + 1);
  float bound = HUGE_VALF;
  const auto cut_back = [&] {
    std::ranges::nth_element(nearest_, nearest_.begin() + static_cast<std::ptrdiff_t>(count - 1));
    nearest_.resize(count);
    bound = nearest_.back().first;
  };
  nearest_.clear();
  for (std::size_t i = factors_.size(); i-- > 0;) {
    if (distances_[i] >= bound) continue;
    nearest_.emplace_back(distances_[i], factors_[i]);
    if (nearest_.size() == 3 * count) cut_back();
  }
  cut_back();

  for (const auto& [separation, factor] : nearest_) histogram.add(factor, std::exp(-separation));
  return histogram;
}

void learn_all(std::vector<WeightedLearner>& learners, const Features& features, double factor) {
  for (WeightedLearner& weighted : learners) {
    std::visit([&](auto& learner) { learner.learn(features, factor); }, weighted.learner);
  }
}

Histogram predict_all(std::vector<WeightedLearner>& learners, const Features& features) {
  Histogram histogram;
  for (WeightedLearner& weighted : learners) {
    histogram.blend(
        std::visit([&](auto& learner) { return learner.predict(features); }, weighted.learner),
        weighted.weight);
  }
  return histogram;
}

}  // namespace epicycle::arena::sparring
