#include "learning/knn.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

namespace epicycle {
namespace {

// Waves whose age penalty is taken to be the same while scanning.
constexpr std::size_t block_size = 128;

// Compilers turn this loop into sum-of-absolute-differences instructions.
int bytes_apart(const std::array<std::uint8_t, 16>& a, const std::array<std::uint8_t, 16>& b) {
  int sum = 0;
#pragma GCC unroll 1
  for (std::size_t i = 0; i < a.size(); ++i) sum += std::abs(a[i] - b[i]);
  return sum;
}

// The `count` nearest of the candidates offered, found by pruning whenever twice that many are
// held.
class Shortlist {
 public:
  explicit Shortlist(std::size_t count) : count_(count) { entries_.reserve(2 * count); }

  /// A candidate must be nearer than this.
  int bound() const { return bound_; }

  void offer(int distance, std::size_t age) {
    entries_.push_back(static_cast<std::uint64_t>(distance) << 32 | age);
    if (entries_.size() == 2 * count_) prune();
  }

  /// Each entry has the distance in its high half, and the candidate's age in its low half.
  const std::vector<std::uint64_t>& prune() {
    if (entries_.size() > count_) {
      std::ranges::nth_element(entries_, entries_.begin() + static_cast<std::ptrdiff_t>(count_));
      bound_ = static_cast<int>(entries_[count_] >> 32);
      entries_.resize(count_);
    }
    return entries_;
  }

 private:
  std::size_t count_;
  std::vector<std::uint64_t> entries_;
  int bound_ = std::numeric_limits<int>::max();
};

}  // namespace

Knn::Knn(const KnnWeights& weights, Size size) : weights_(weights), size_(size) {
  std::iota(order_.begin(), order_.end(), 0);
  std::ranges::sort(order_, {},
                    [&](std::size_t i) { return std::pair(-weights.axes[i].weight, i); });
}

Knn::Point Knn::embed(const Features& features) const {
  static_assert(feature_count <= sizeof(Point));
  std::array<std::uint8_t, sizeof(Point)> bytes{};
  for (std::size_t i = 0; i < feature_count; ++i) {
    const double coordinate = weights_.coordinate(order_[i], features[order_[i]]);
    bytes[i] = static_cast<std::uint8_t>(std::min(coordinate * resolution, 255.0));
  }
  return std::bit_cast<Point>(bytes);
}

void Knn::add(const Wave& wave, double factor) {
  const std::size_t slot = added_++ % size_.capacity;
  if (slot == outcomes_.size()) {
    heavy_.emplace_back();
    light_.emplace_back();
    outcomes_.emplace_back();
  }
  const Point point = embed(wave.features);
  heavy_[slot] = point.heavy;
  light_[slot] = point.light;
  outcomes_[slot] = {static_cast<float>(to_scaled_factor(wave, factor)), wave.shot_number};
}

std::vector<Knn::Neighbour> Knn::nearest(const Wave& wave) const {
  const Point query = embed(wave.features);
  const auto penalty = [&](std::size_t slot) {
    return weights_.recency *
           KnnWeights::log_age(std::max(wave.shot_number - outcomes_[slot].shot_number, 0));
  };

  // Newest first, so that the scan can stop where age alone rules the rest out.
  Shortlist shortlist(size_.neighbours);
  for (std::size_t age = 0; age < heavy_.size();) {
    const std::size_t newest = (added_ - 1 - age) % size_.capacity;
    const std::size_t count = std::min({block_size, newest + 1, heavy_.size() - age});
    const int handicap = static_cast<int>(penalty(newest) * resolution);
    int bound = shortlist.bound() - handicap;
    if (bound <= 0) break;
    const Bytes heavy = query.heavy;
    const Bytes* const row = &heavy_[newest];
    for (std::size_t i = 0; i < count; ++i) {
      const int partly = bytes_apart(heavy, *(row - i));
      if (partly >= bound) [[likely]]
        continue;
      const int apart = partly + bytes_apart(query.light, light_[newest - i]);
      if (apart >= bound) continue;
      shortlist.offer(apart + handicap, age + i);
      bound = shortlist.bound() - handicap;
    }
    age += count;
  }

  std::vector<Neighbour> neighbours;
  neighbours.reserve(size_.neighbours);
  double least = std::numeric_limits<double>::max();
  for (const std::uint64_t entry : shortlist.prune()) {
    const std::size_t serial = added_ - 1 - (entry & 0xffffffff);
    const std::size_t slot = serial % size_.capacity;
    const int apart =
        bytes_apart(query.heavy, heavy_[slot]) + bytes_apart(query.light, light_[slot]);
    const double distance = apart / resolution + penalty(slot);
    neighbours.push_back({serial, distance});
    least = std::min(least, distance);
  }
  for (Neighbour& neighbour : neighbours) {
    neighbour.weight = std::exp(static_cast<float>(least - neighbour.weight));
  }
  return neighbours;
}

Density Knn::votes(const Wave& wave, std::span<const Neighbour> neighbours) const {
  Density density;
  for (const Neighbour& neighbour : neighbours) {
    density.add(
        from_scaled_factor(wave, outcomes_[neighbour.serial % size_.capacity].scaled_factor),
        neighbour.weight);
  }
  return density;
}

Density shape(const KnnWeights& weights, Density votes) {
  votes.blur(weights.blur);
  votes.normalise();
  // The floor keeps the power clear of subnormal numbers.
  for (float& mass : votes) mass = std::pow(mass + 1e-5F, static_cast<float>(weights.sharpness));
  votes.normalise();
  return votes;
}

}  // namespace epicycle
