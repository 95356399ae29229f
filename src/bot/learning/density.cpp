#include "bot/learning/density.hpp"

#include <cmath>
#include <numeric>

#include "bot/learning/learning_kernel.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {

Density Density::around(double factor, double width) {
  Density density;
  density.add(factor, 1);
  density.blur(width);
  density.normalise();
  return density;
}

Density Density::over(FactorRange range, double blur_width) {
  Density density;
  std::fill(&density[bin_of(range.low)], &density[bin_of(range.high)] + 1, 1.0F);
  density.blur(blur_width);
  density.normalise();
  return density;
}

void Density::add(const Density& other, double weight) {
  const auto scale = static_cast<float>(weight);
  for (std::size_t bin = 0; bin < bin_count; ++bin) (*this)[bin] += other[bin] * scale;
}

void Density::clear(FactorRange range) {
  const double low = bin_position(range.low);
  const double high = bin_position(range.high);
  for (std::size_t bin = bin_of(range.low); bin <= bin_of(range.high); ++bin) {
    const auto start = static_cast<double>(bin);
    (*this)[bin] *= static_cast<float>(1 - std::min(high, start + 1) + std::max(low, start));
  }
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

void Density::raise(double power) { simd::run(RaiseToPower{*this, static_cast<float>(power)}); }

void Density::normalise() {
  const float total = std::reduce(begin(), end());
  if (total > 0) {
    const float scale = 1 / total;
    for (float& mass : *this) mass *= scale;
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

Density Cumulative::mass_within(double half_width) const {
  // Every bin looks equally far each way, so this is two shifted copies of the sums.
  std::array<float, 3 * bin_count + 2> padded{};
  std::fill(std::ranges::copy(sums_, padded.begin() + bin_count).out, padded.end(), sums_.back());
  const double bins = std::min(half_width / bin_width, bin_count - 1.0);
  const auto shifted = [&](double by) {
    const double position = bin_count + 0.5 + by;
    const auto first = static_cast<std::size_t>(position);
    return [sums = &padded[first], part = static_cast<float>(position - std::floor(position))](
               std::size_t bin) { return sums[bin] + part * (sums[bin + 1] - sums[bin]); };
  };
  const auto above = shifted(bins);
  const auto below = shifted(-bins);
  Density chance;
  for (std::size_t bin = 0; bin < bin_count; ++bin) chance[bin] = above(bin) - below(bin);
  return chance;
}

}  // namespace epicycle
