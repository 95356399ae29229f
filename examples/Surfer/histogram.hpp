// The gun and the movement both learn by counting guess factors.
#pragma once

#include <array>
#include <epicycle/waves.hpp>

using namespace epicycle;

// A histogram has a weight for each of its bins, which are guess factors from -1 to 1.
class Histogram {
 public:
  // Adds weight at a guess factor and near it. The old weights keep only the share `kept`, since
  // an enemy that learns changes its ways.
  void add(double factor, double kept) {
    for (int bin = 0; bin < bins; ++bin) {
      const double apart = (factor_of(bin) - factor) / 0.1;
      weights_[bin] = kept * weights_[bin] + 1 / (1 + apart * apart);
    }
  }

  double weight_within(FactorRange range) const {
    double sum = 0;
    for (int bin = 0; bin < bins; ++bin) sum += range.contains(factor_of(bin)) ? weights_[bin] : 0;
    return sum;
  }

  // Returns the guess factor with the most weight, which is 0 until one has been added.
  double peak() const {
    int best = bins / 2;
    for (int bin = 0; bin < bins; ++bin) best = weights_[bin] > weights_[best] ? bin : best;
    return factor_of(best);
  }

 private:
  static constexpr int bins = 101;
  static double factor_of(int bin) { return 2.0 * bin / (bins - 1) - 1; }

  std::array<double, bins> weights_{};
};

// Returns 0, 1 or 2 for a target that crosses the line of fire slowly, briskly or at nearly full
// speed. Each such class of waves is called a segment, and gets a histogram of its own.
inline int speed_segment(const Wave& wave, const Motion& target) {
  const double lateral_speed = cross(wave.axis, unit_vector(target.direction)) * target.speed;
  return static_cast<int>(std::abs(lateral_speed) / 3);
}
