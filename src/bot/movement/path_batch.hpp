// Lays many legs out side by side for the path kernel, and reads its results back.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "bot/movement/plan.hpp"

namespace epicycle {

/// A path as far as it has been played.
struct PartialPath {
  PredictedBot bot;
  /// The guess factors of each wave that have touched the bot so far.
  std::array<FactorRange, max_planned_waves> swept{};
};

/// Plays many legs of one problem at once, in single precision. A leg's index is the number of legs
/// that were added before it.
class PathBatch {
 public:
  PathBatch(const Settings& settings, const PathProblem& problem);

  void clear() { size_ = 0; }
  /// Adds a leg that goes on from `from`, and ends on its `end_turn` at the latest.
  void add(const PartialPath& from, const Leg& leg);
  /// Returns the kernel that plays every leg to its end, or until the wave with the index `until`
  /// has passed it.
  DrivePaths kernel(std::optional<std::size_t> until);

  /// Returns the bot at the end of a leg.
  PredictedBot bot(std::size_t index) const;

  /// Returns the guess factors of a wave that have touched the bot by the end of a leg.
  FactorRange swept(std::size_t index, std::size_t wave) const {
    return range_in(blocks_[index / simd::lane_count].swept[wave], index);
  }

  /// Returns roughly the guess factors at which the bot could still meet a wave after a leg. The
  /// range is empty if the wave has already touched it.
  FactorRange reach(std::size_t index, std::size_t wave) const {
    return range_in(blocks_[index / simd::lane_count].reach[wave], index);
  }

 private:
  static FactorRange range_in(const PathBlock::Ranges& ranges, std::size_t index) {
    return {ranges.low[index % simd::lane_count], ranges.high[index % simd::lane_count]};
  }

  const PathProblem& problem_;
  double lateral_fraction_;
  std::array<DrivePaths::PlannedWave, max_planned_waves> waves_{};
  std::vector<PathBlock> blocks_;
  std::size_t size_ = 0;
};

}  // namespace epicycle
