#pragma once

#include <span>

#include "api/game/random.hpp"
#include "bot/movement/enemy_wave.hpp"
#include "bot/tracking/known_bots.hpp"
#include "bot/tracking/route.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// How the shots between us and one enemy have gone in melee.
struct EnemyRating {
  /// How much its bullets cost us, where 1 is a fair gun at a usual power.
  double menace = 1;
  /// The range at which half of our shots hit it.
  double even_range = 0;
};

/// What is known on this turn.
struct Scene {
  const Tick& tick;
  const Field& field;
  const KnownBots& known;
  /// The enemy to fight. It is null only for the patrol.
  const Track* target;
  Random& random;
  /// The enemy bullets in the air, whoever fired them, and whether or not that bot still lives.
  std::span<const EnemyWave* const> waves{};
  /// In a melee, one for each of the known enemies.
  std::span<const EnemyRating> ratings{};
  /// Whether the gun needs this turn for a search, so that a plan had better wait for the next.
  bool is_gun_busy = false;
};

/// A way to move. It lasts for a round, and `Round::choose_mode` says on which turns it drives.
class Movement {
 public:
  virtual ~Movement() = default;

  /// The body's part of the intent.
  virtual Intent drive(const Scene& scene) = 0;

  /// Where it means to take us, for teammates and for the drawing. Asked after `drive`.
  virtual Route route(const Scene& scene) const {
    const BotState& self = scene.tick.self;
    return Route::along_arc({{self}, scene.tick.turn, self.turn_rate}, scene.field, Route::turns);
  }
};

}  // namespace epicycle
