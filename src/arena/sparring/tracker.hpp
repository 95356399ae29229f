// What a sparring bot works out from its ticks: how every bot is moving, and when an enemy has
// fired.
#pragma once

#include <cstdint>
#include <vector>

#include "api/game/energy_ledger.hpp"
#include "api/game/random.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::arena::sparring {

/// A bot's motion and recent history, as a gun needs them. A surfer also keeps a track of itself,
/// to know what the enemy aims at.
struct Track : Motion {
  BotId id = 0;
  int turn = 0;
  double energy = 0;
  /// The unit vector of `direction`.
  Vec2 heading{};
  double turn_rate = 0;
  /// The gain in absolute speed over the last turn.
  double acceleration = 0;
  /// This is 1 if the bot last drove forwards, and -1 if backwards.
  double gear = 1;
  /// These two are the turns on which the bot last reversed and last slowed down.
  int reversed_turn = 0;
  int slowed_turn = 0;
  /// The bot's velocity, averaged over about the last ten turns.
  Vec2 drift{};

  void update(const Motion& motion, int now);
  [[nodiscard]] Vec2 velocity() const { return heading * speed; }
};

struct Enemy : Track {
  /// The enemy's position in the scan before the latest one.
  Vec2 previous_position{};
  /// The power of the shot that this turn's scan revealed, or 0 if it revealed none. The shot left
  /// from `previous_position`.
  double shot_power = 0;
};

/// Everything that a sparring bot knows of the game. The bot's parts read it on every turn.
class Tracker {
 public:
  Tracker(Game terms, std::uint64_t seed);
  void update(const Tick& latest);

  /// Returns the enemy to fight, or null if none is known.
  [[nodiscard]] const Enemy* target() const;
  [[nodiscard]] const Field& field() const { return game.field; }
  [[nodiscard]] const BotState& self() const { return tick->self; }

  Game game;
  Random random;
  const Tick* tick = nullptr;
  /// Our own track, now and on each of the two turns before.
  Track me{};
  Track me_last_turn{};
  Track me_two_turns_ago{};
  std::vector<Enemy> enemies{};
  std::vector<Track> teammates{};
  /// These two count our shots and our hits over the whole game.
  double shots_fired = 0;
  double shots_landed = 0;
  /// Whether a bot with teammates targets the weakest enemy instead of the nearest.
  bool gangs_up = false;

 private:
  void see_enemy(const Scan& scan);
  void apply_energy_change(const EnergyChange& change);

  EnergyLedger ledger_;
};

}  // namespace epicycle::arena::sparring
