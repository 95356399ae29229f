// What a sparring bot has worked out from its ticks.
#pragma once

#include <cstdint>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "api/game/random.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::arena::sparring {

/// A bot as a gunner sees it. Surfers keep one of themselves, to know what the enemy aims at.
struct Track : Motion {
  BotId id = 0;
  int turn = 0;
  double energy = 0;
  /// The unit vector of `direction`.
  Vec2 heading{};
  double turn_rate = 0;
  /// The gain in absolute speed over the last turn.
  double acceleration = 0;
  /// 1 if it last drove forwards, -1 if backwards.
  double gear = 1;
  int reversed_turn = 0;
  int slowed_turn = 0;
  /// Its velocity, averaged over about the last ten turns.
  Vec2 drift{};

  void update(const Motion& motion, int now);
  [[nodiscard]] Vec2 velocity() const { return heading * speed; }
};

struct Enemy : Track {
  /// Where the scan before the last one found it.
  Vec2 previous_position{};
  /// The power of the shot that this turn's scan revealed, else 0. It left `previous_position`.
  double shot_power = 0;
};

class Tracker {
 public:
  Tracker(Game terms, std::uint64_t seed);
  void update(const Tick& latest);

  /// The enemy to fight, if any is known.
  [[nodiscard]] const Enemy* target() const;
  [[nodiscard]] const Field& field() const { return game.field; }
  [[nodiscard]] const BotState& self() const { return tick->self; }

  Game game;
  Random random;
  const Tick* tick = nullptr;
  /// Ourselves, now and on the two turns before.
  Track me{};
  Track me_last_turn{};
  Track me_two_turns_ago{};
  std::vector<Enemy> enemies{};
  std::vector<Track> teammates{};
  /// Over the whole game.
  double shots_fired = 0;
  double shots_landed = 0;
  /// Whether the target is the weakest enemy.
  bool gangs_up = false;

 private:
  void see_enemy(const Scan& scan);
  void apply_energy_change(const EnergyChange& change);

  EnergyLedger ledger_;
};

}  // namespace epicycle::arena::sparring
