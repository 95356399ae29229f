#include "arena/sparring/learners.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle::arena::sparring {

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
  if (index >= profiles_.size()) profiles_.resize(index + 1);
  // Subnormal numbers are slow, so what has all but faded is dropped.
  for (float& bin : profiles_[index].bins) bin = bin > 1e-9F ? bin * retention_ : 0;
  profiles_[index].add(factor, 1);
}

Profile Segments::predict(const Features& features) const {
  const std::size_t index = index_of(features);
  return index < profiles_.size() ? profiles_[index] : Profile{};
}

Neighbours::Neighbours(Features weights, std::size_t count, std::size_t memory, float ageing)
    : weights_(weights), count_(count), memory_(memory), ageing_(ageing) {}

void Neighbours::learn(const Features& features, double factor) {
  const auto append = [this](std::vector<float>& column, float value) {
    // Forgetting a tenth at a time keeps the copying rare.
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

Profile Neighbours::predict(const Features& features) {
  Profile profile;
  if (factors_.empty()) return profile;
  measure_distances(features);

  // Candidates are cut back to the nearest whenever they have tripled, which tightens the bound.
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

  for (const auto& [separation, factor] : nearest_) profile.add(factor, std::exp(-separation));
  return profile;
}

void teach(std::vector<View>& views, const Features& features, double factor) {
  for (View& view : views) {
    std::visit([&](auto& learner) { learner.learn(features, factor); }, view.learner);
  }
}

Profile consult(std::vector<View>& views, const Features& features) {
  Profile profile;
  for (View& view : views) {
    profile.blend(
        std::visit([&](auto& learner) { return learner.predict(features); }, view.learner),
        view.weight);
  }
  return profile;
}

}  // namespace epicycle::arena::sparring
