#include "arena/sparring/profile.hpp"

#include <algorithm>
#include <numeric>

namespace epicycle::arena::sparring {

double Profile::place_of(double factor) {
  return (std::clamp(factor, -1.0, 1.0) + 1) / 2 * (size - 1);
}

double Profile::factor_of(std::size_t bin) { return 2 * static_cast<double>(bin) / (size - 1) - 1; }

void Profile::add(double factor, double weight) {
  const double place = place_of(factor);
  const std::size_t below = std::min(static_cast<std::size_t>(place), size - 2);
  const double upper_part = place - static_cast<double>(below);
  bins[below] += static_cast<float>(weight * (1 - upper_part));
  bins[below + 1] += static_cast<float>(weight * upper_part);
}

void Profile::blend(const Profile& other, double weight) {
  const float sum = std::accumulate(other.bins.begin(), other.bins.end(), 0.0F);
  if (sum == 0) return;
  const float scale = static_cast<float>(weight) / sum;
  for (std::size_t i = 0; i < size; ++i) bins[i] += scale * other.bins[i];
}

Profile Profile::blurred(double width) const {
  std::array<float, 2 * size - 1> bell{};
  const auto step = static_cast<float>(2 / (width * (size - 1)));
  for (int i = 0; i < static_cast<int>(bell.size()); ++i) {
    const float x = step * static_cast<float>(i - static_cast<int>(size - 1));
    // The square of Cauchy's bell, which is at one half where x is 0.644.
    const float root = 1 / (1 + 0.644F * 0.644F * x * x);
    bell[static_cast<std::size_t>(i)] = root * root;
  }
  Profile result;
  for (std::size_t from = 0; from < size; ++from) {
    if (bins[from] == 0) continue;
    for (std::size_t to = 0; to < size; ++to) {
      result.bins[to] += bins[from] * bell[size - 1 - from + to];
    }
  }
  return result;
}

double Profile::peak() const {
  const auto highest = static_cast<std::size_t>(std::ranges::max_element(bins) - bins.begin());
  return bins[highest] > 0 ? factor_of(highest) : 0;
}

}  // namespace epicycle::arena::sparring
