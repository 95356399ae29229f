#include "learning/density.hpp"

#include <cmath>
#include <numeric>

namespace epicycle {

Density Density::around(double factor, double width) {
  Density density;
  density.add(factor, 1);
  density.blur(width);
  density.normalise();
  return density;
}

void Density::add(double factor, double weight) {
  const auto [upper, bin] = Split(factor);
  (*this)[bin] += static_cast<float>(weight * (1 - upper));
  (*this)[bin + 1] += static_cast<float>(weight * upper);
}

void Density::add(const Density& other, double weight) {
  const auto scale = static_cast<float>(weight);
  for (std::size_t bin = 0; bin < bin_count; ++bin) (*this)[bin] += other[bin] * scale;
}

void Density::blur(double width) {
  const auto decay = static_cast<float>(std::exp(-bin_width / width));
  // The tails would otherwise decay into subnormal numbers, on which arithmetic is very slow.
  constexpr float floor = 1e-12F;
  const Density sharp = *this;
  float from_below = 0;
  float from_above = 0;
  for (std::size_t up = 0, down = bin_count - 1; up < bin_count; ++up, --down) {
    (*this)[up] += from_below;
    (*this)[down] += from_above;
    from_below = (from_below + (sharp[up] + floor)) * decay;
    from_above = (from_above + (sharp[down] + floor)) * decay;
  }
}

void Density::normalise() {
  const float total = std::reduce(begin(), end());
  if (total > 0) {
    for (float& mass : *this) mass /= total;
  } else {
    fill(1.0F / bin_count);
  }
}

double Density::peak() const {
  const auto top = static_cast<std::size_t>(std::max_element(begin(), end()) - begin());
  const float level = (*this)[top] * 0.99F;
  std::size_t low = top;
  std::size_t high = top;
  while (low > 0 && (*this)[low - 1] >= level) --low;
  while (high + 1 < bin_count && (*this)[high + 1] >= level) ++high;
  return (factor_of_bin(low) + factor_of_bin(high)) / 2;
}

Cumulative::Cumulative(const Density& density) {
  std::partial_sum(density.begin(), density.end(), sums_.begin() + 1);
}

Density within_reach(const Density& visits, double half_width) {
  const Cumulative cumulative(visits);
  Density chance;
  for (std::size_t bin = 0; bin < bin_count; ++bin) {
    const double factor = factor_of_bin(bin);
    chance[bin] = static_cast<float>(cumulative.within({factor - half_width, factor + half_width}));
  }
  return chance;
}

}  // namespace epicycle
