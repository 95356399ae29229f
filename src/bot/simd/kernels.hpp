// The bot's inner loops, on plain arrays, for as many lanes at once as the processor has.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace epicycle::simd {

/// One coordinate of 32 waves.
struct alignas(32) Column : std::array<std::uint8_t, 32> {};

/// The distance from one wave to many: the sum of the differences on each axis, and of a handicap.
struct DistanceScan {
  /// For each 32 waves, a column for each axis.
  std::span<const Column> points;
  std::span<const std::uint8_t> query;
  /// For each wave.
  const std::uint8_t* handicaps;
  /// A column for each 32 waves. A sum above 255 is cut to that.
  std::span<Column> distances;
};

/// One number of eight paths.
struct alignas(32) Lanes : std::array<float, 8> {};

inline constexpr std::size_t max_rings = 10;

/// Eight paths. Turns count from the start of the search.
struct PathBlock {
  /// The guess factors of a ring that have touched the bot. There are none while low > high.
  struct Swept {
    Lanes low, high;
  };

  Lanes x, y, heading_x, heading_y, speed, turn;
  /// In an orbit, the side and the retreat; else the course.
  Lanes way_x, way_y;
  /// It drives from the first of these until the second, and stands before and after.
  Lanes start_turn, stop_turn, end_turn;
  /// The kernel's own, for the turn that it is playing.
  Lanes moves, course_x, course_y;
  std::array<Swept, max_rings> swept;
  /// At the end, for each ring that is still to come: the guess factors that the bot could reach
  /// before it, roughly.
  std::array<Swept, max_rings> reach;
};

/// A wave, as far as paths are concerned.
struct Ring {
  float x, y, axis_x, axis_y, speed;
  /// On turn 0.
  float radius;
  float factors_a_degree;
  float reach_low, reach_high;
};

/// What all the pilots of a search have in common. Pilot says what the numbers mean.
struct Ground {
  float width, height;
  bool has_orbit;
  float centre_x, centre_y, preferred_distance, most_excess, wall_stick, wall_gap;
};

struct PathDrive {
  Ground ground;
  std::span<const Ring> rings;
  /// If there is one, a path also ends when this has passed it.
  const Ring* last_ring;
  std::span<PathBlock> paths;
  /// The part of its way that a bot is taken to go round a ring.
  float lateral_fraction;
};

/// What a bullet's shadow on one wave would take off the cost of each plan.
struct ShadedRing {
  Ring ring;
  /// The chance of its bullet being below each edge of the bins, which lie evenly about 0.
  std::span<const float> sums;
  float bins_a_factor;
  float stake;
  /// That chance at either edge of each plan's span.
  const float* lows;
  const float* highs;
};

/// Bullets that might leave one place on turn 0.
struct ShadowPricing {
  float width, height, muzzle_x, muzzle_y;
  std::span<const Lanes> velocities_x, velocities_y;
  std::span<const ShadedRing> rings;
  /// What each plan saves with no new shadow, the most first.
  std::span<const float> plans;
  /// For each bullet, the most that any plan then saves, or 0.
  std::span<Lanes> savings;
};

/// Each works lane by lane, with exactly rounded arithmetic and no fused multiply-add, so its
/// results do not depend on the number of lanes.
struct Kernels {
  void (*measure)(const DistanceScan& scan);
  /// Writes the places of the distances that are no more than `bound`, and returns how many.
  /// `places` needs room for all.
  std::size_t (*sift)(std::span<const Column> distances, std::uint8_t bound, std::uint32_t* places);
  /// Raises values above 0 to a power. Their number is a multiple of 8.
  void (*raise)(std::span<float> values, float power);
  /// Plays each path to its end.
  void (*drive)(const PathDrive& drive);
  void (*price_shadows)(const ShadowPricing& pricing);
};

/// For SSE2 or NEON, which every processor of its kind has.
extern const Kernels plain_kernels;

/// The fastest that this processor can run.
const Kernels& kernels();

}  // namespace epicycle::simd
