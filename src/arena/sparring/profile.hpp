#pragma once

#include <array>
#include <cstddef>

namespace epicycle::arena::sparring {

/// Weights over the guess factors from -1 to 1.
class Profile {
 public:
  static constexpr std::size_t size = 65;

  /// The place of a guess factor among the bins, from 0 to `size` - 1.
  static double place_of(double factor);
  static double factor_of(std::size_t bin);

  /// Shares `weight` between the two bins nearest to `factor`.
  void add(double factor, double weight);

  /// Adds `other`, scaled to sum to `weight`, unless it is empty.
  void blend(const Profile& other, double weight);

  /// Spread by a bell that falls to half at `width` guess factors from its middle.
  [[nodiscard]] Profile blurred(double width) const;

  /// The guess factor with the most weight, or 0 if there is none.
  [[nodiscard]] double peak() const;

  std::array<float, size> bins{};
};

}  // namespace epicycle::arena::sparring
