// A distribution over the guess factors of one wave.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "bot/tracking/wave.hpp"

namespace epicycle {

/// Guess factors pass 1 up close, where a bot's own width is a wide angle.
inline constexpr double factor_limit = 1.25;
inline constexpr std::size_t bin_count = 160;
inline constexpr double bin_width = 2 * factor_limit / bin_count;

/// Bin i covers [i, i + 1) on this scale.
inline double bin_position(double factor) {
  return std::clamp((factor + factor_limit) * (1 / bin_width), 0.0, bin_count - 1e-9);
}
inline std::size_t bin_of(double factor) { return static_cast<unsigned>(bin_position(factor)); }
constexpr double factor_of_bin(std::size_t bin) {
  return (static_cast<double>(bin) + 0.5) * bin_width - factor_limit;
}

struct Density : std::array<float, bin_count> {
  Density() : std::array<float, bin_count>{} {}

  /// A single blurred peak, with a total of 1.
  static Density around(double factor, double width);

  /// A guess factor as a blend of two bins: `upper` is the share of the one above `bin`.
  struct Split {
    explicit Split(double factor)
        : upper(std::clamp(bin_position(factor) - 0.5, 0.0, bin_count - 1.001)),
          bin(static_cast<int>(upper)) {
      upper -= bin;
    }

    double upper;
    int bin;
  };

  /// Shares `weight` between the two nearest bins.
  void add(double factor, double weight) {
    const auto [upper, bin] = Split(factor);
    (*this)[bin] += static_cast<float>(weight * (1 - upper));
    (*this)[bin + 1] += static_cast<float>(weight * upper);
  }
  void add(const Density& other, double weight);
  /// Takes away the mass within `span`.
  void clear(Span span);
  /// Spreads each bin's mass as exp(-distance / width), where the width is in guess factors.
  void blur(double width);
  /// Scales to a total of 1. An empty density becomes even.
  void normalise();
  /// The guess factor in the middle of the highest plateau.
  double peak() const;
};

/// Answers in constant time how much of a density lies in a span.
class Cumulative {
 public:
  Cumulative() = default;
  explicit Cumulative(const Density& density);

  double within(Span span) const { return span.empty() ? 0 : below(span.high) - below(span.low); }
  double below(double factor) const {
    const double position = bin_position(factor);
    const auto bin = static_cast<int>(position);
    return sums_[bin] + (position - bin) * (sums_[bin + 1] - sums_[bin]);
  }
  std::span<const float> sums() const { return sums_; }

  /// For each guess factor, the mass within `half_width` of it. If the density is where a bot's
  /// centre will be, that is the chance that a shot there hits.
  Density within_reach(double half_width) const;

 private:
  std::array<float, bin_count + 1> sums_{};
};

}  // namespace epicycle
