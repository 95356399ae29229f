// What the movements, the guns and the drawing are given on each turn.
#pragma once

#include <span>

#include "api/game/random.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/waves/enemy_wave.hpp"

namespace epicycle {

/// What is known on this turn.
struct Scene {
  const Tick& tick;
  const Field& field;
  const KnownBots& known;
  /// The enemy to fight, which is null while none is known.
  const Track* target;
  Random& random;
  /// The waves of all enemy bullets in the air, whether or not their shooters still live.
  std::span<const EnemyWave* const> waves{};
};

}  // namespace epicycle
