// Guess factors, ranges of them, and distributions over them.
//
// A guess factor is an angle from head-on, as a fraction of the target's maximum escape angle in
// the open. It is positive the way that the target was circling the shooter.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>

#include "api/game/generic.hpp"
#include "epicycle/waves.hpp"

namespace epicycle {

/// The bins reach beyond a guess factor of 1, since up close a bot's own width is a wide angle.
inline constexpr double factor_limit = 1.25;
inline constexpr std::size_t bin_count = 160;
inline constexpr double bin_width = 2 * factor_limit / bin_count;

/// Returns the place of a guess factor on a scale where bin i reaches from i to just below i + 1.
template <class Number>
Number bin_position(Number factor) {
  constexpr double last = bin_count - (generic::is_scalar<Number> ? 1e-9 : 1e-3);
  using generic::min;
  return min(generic::at_least(0, (factor + factor_limit) * (1 / bin_width)), Number(last));
}

inline std::size_t bin_of(double factor) { return static_cast<unsigned>(bin_position(factor)); }

/// Returns the guess factor in the middle of a bin.
constexpr double factor_of_bin(std::size_t bin) {
  return (static_cast<double>(bin) + 0.5) * bin_width - factor_limit;
}

/// A mass for each bin of guess factors, such as the chance that a bullet is there.
struct Density : std::array<float, bin_count> {
  Density() : std::array<float, bin_count>{} {}

  /// Returns a single blurred peak, with a total of 1.
  static Density around(double factor, double width);

  /// Returns an even spread over `range` with blurred edges, and a total of 1.
  static Density over(FactorRange range, double blur_width);

  /// A guess factor as a blend of two neighbouring bins: `upper` is the share of the one above
  /// `bin`.
  struct Split {
    explicit Split(double factor)
        : upper(std::clamp(bin_position(factor) - 0.5, 0.0, bin_count - 1.001)),
          bin(static_cast<int>(upper)) {
      upper -= bin;
    }

    double upper;
    int bin;
  };

  /// Shares `weight` between the two bins that are nearest to `factor`.
  void add(double factor, double weight) {
    const auto [upper, bin] = Split(factor);
    (*this)[bin] += static_cast<float>(weight * (1 - upper));
    (*this)[bin + 1] += static_cast<float>(weight * upper);
  }
  void add(const Density& other, double weight);
  /// Takes away the mass within `range`.
  void clear(FactorRange range);
  /// Spreads each bin's mass as exp(-distance / width), where the width is in guess factors.
  void blur(double width);
  /// Raises each bin's mass, which must be above 0, to a power.
  void raise(double power);
  /// Scales the masses to a total of 1. An empty density becomes even.
  void normalise();
  /// Returns the guess factor in the middle of the highest plateau.
  double peak() const;
};

/// The running sums of a density, which tell in constant time how much of it lies in a range.
class Cumulative {
 public:
  Cumulative() = default;
  explicit Cumulative(const Density& density);

  double within(FactorRange range) const {
    return range.empty() ? 0 : below(range.high) - below(range.low);
  }
  double below(double factor) const { return generic::look_up(sums_, bin_position(factor)); }
  /// Returns the mass below each edge of the bins.
  std::span<const float> sums() const { return sums_; }

  /// Returns, for each guess factor, the mass within `half_width` of it. If the density says where
  /// a bot's centre will be, that is the chance that a shot at that guess factor hits.
  Density mass_within(double half_width) const;

 private:
  std::array<float, bin_count + 1> sums_{};
};

}  // namespace epicycle
