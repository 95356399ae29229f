// The inner loop of the path search. `simd::run` runs it, and `PathBatch` prepares its arguments.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "api/waves/wave_front.hpp"
#include "bot/learning/density.hpp"
#include "bot/movement/driving.hpp"
#include "bot/simd/simd.hpp"

namespace epicycle {

inline constexpr std::size_t max_planned_waves = 10;

/// Eight paths, one in each lane. Turns count from the start of the search.
struct PathBlock {
  /// A range of guess factors for each path, which is empty while `low` is above `high`.
  struct Ranges {
    simd::Lanes low, high;
  };

  simd::Lanes x, y, heading_x, heading_y, speed, turn;
  /// Each path has its pilot's `way` here.
  simd::Lanes way_x, way_y;
  /// A path drives from its start turn until its stop turn, and stands before and after.
  simd::Lanes start_turn, stop_turn, end_turn;
  /// The kernel uses these for the turn that it is playing. `moves` is 1 until a path has ended.
  simd::Lanes moves, course_x, course_y;
  /// The guess factors of each wave that have touched the bot.
  std::array<Ranges, max_planned_waves> swept;
  /// For each wave that is still to come at the end, roughly the guess factors that the bot could
  /// reach.
  std::array<Ranges, max_planned_waves> reach;
};

/// Plays each path to its end, and notes where each wave touches it.
struct DrivePaths {
  struct PlannedWave {
    WaveFront front;
    /// The guess factors that the bot could reach when the shot was aimed.
    FactorRange reach;
  };

  Field field;
  /// What the pilots circle, or nothing if they drive straight.
  std::optional<Circling> circling;
  std::span<const PlannedWave> waves;
  /// If this is given, a path also ends once this wave has passed it.
  std::optional<WaveFront> last_wave;
  std::span<PathBlock> paths;
  /// The fraction of its driving that a bot is taken to spend going round a wave that is still to
  /// come.
  double lateral_fraction;

  template <class InstructionSet>
  void operator()(InstructionSet set) const;
};

}  // namespace epicycle
