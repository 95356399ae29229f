#pragma once

#include "bot/tracking/history.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

/// A shot that the answer to tick `turn` fires from `muzzle`.
struct Shot {
  int turn = 0;
  Vec2 muzzle{};
  double power = 0;
};

/// The wave of `shot`. A gun must turn before it fires, so the wave describes the target as it was
/// a tick earlier.
Wave launch_wave(const Field& field, const History& target, const Shot& shot);

}  // namespace epicycle
