#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "bot/movement/plan.hpp"
#include "bot/simd/kernels.hpp"

namespace epicycle {

/// A wave for the kernels, whose turn 0 is `turn`.
simd::Ring ring_of(const Wave& wave, int turn);

/// A path so far.
struct Walk {
  PredictedBot bot;
  /// The guess factors of each hazard that have touched it.
  std::array<Span, max_hazards> swept{};
};

/// Many legs of one problem, played side by side in single precision.
class PathBatch {
 public:
  PathBatch(const SurfSettings& settings, const PathProblem& problem);

  void clear() { size_ = 0; }
  /// The leg ends on its `end_turn` at the latest.
  void add(const Walk& from, const Leg& leg);
  /// Plays every leg to its end, or until the hazard `until` has passed it.
  void drive(std::optional<std::size_t> until, const simd::Kernels& kernels = simd::kernels());

  /// Of the leg that was added in that place.
  PredictedBot bot(std::size_t place) const;
  Span swept(std::size_t place, std::size_t hazard) const {
    const simd::PathBlock::Swept& swept = blocks_[place / lanes].swept[hazard];
    return {swept.low[place % lanes], swept.high[place % lanes]};
  }
  /// The guess factors at which it could still meet the hazard, roughly. Empty if it has met it.
  Span reach(std::size_t place, std::size_t hazard) const {
    const simd::PathBlock::Swept& reach = blocks_[place / lanes].reach[hazard];
    return {reach.low[place % lanes], reach.high[place % lanes]};
  }

 private:
  static constexpr std::size_t lanes = sizeof(simd::Lanes) / sizeof(float);

  const PathProblem& problem_;
  float lateral_fraction_;
  std::array<simd::Ring, max_hazards> rings_{};
  std::vector<simd::PathBlock> blocks_;
  std::size_t size_ = 0;
};

}  // namespace epicycle
