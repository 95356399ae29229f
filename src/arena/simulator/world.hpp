// The whole state of a simulated battle. Each bot is shown only its own tick of it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "api/game/shot_note.hpp"
#include "arena/simulator/score.hpp"
#include "arena/simulator/setup.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::arena {

/// The damage that one bot has done to another in this round, from which its points are computed.
struct Harm {
  double bullet_damage = 0;
  int rams = 0;
  bool bullet_kill = false;
  bool ram_kill = false;
};

/// The radar's last sweep, which runs anticlockwise between two unit vectors.
struct Sweep {
  Vec2 from{};
  Vec2 to{};
};

/// The simulator's state for one bot.
struct Tank {
  BotId id = 0;
  /// The index of the tank's side, which teammates share. Sides are numbered from 0 without gaps.
  int side = 0;
  /// The tank's state, bullets and events after the last turn. This is the tick that its bot is
  /// sent.
  Tick tick{};
  /// The bot's orders for the next turn.
  Intent intent{};
  /// The debug graphics that the bot last sent in this round, if the setup asks for them.
  std::string drawing{};
  /// How the bot aimed the shot that it fired on the last turn, or null. The bot owns the note.
  const ShotNote* note = nullptr;
  /// Whether the tank was alive when the last turn began. Only then is its bot sent the tick. Its
  /// bullets fly on and cause events either way.
  bool in_play = true;

  /// The tank's state when the last turn began.
  BotState before{};
  bool hit_wall_before = false;
  /// The energy that the tank lost when it last hit a wall.
  double wall_damage = 0;
  Sweep sweep{};

  /// The damage that this tank has done to each other tank, by the victim's index in
  /// `World::tanks`.
  std::vector<Harm> harm{};
  /// The points of this round. Survival points are added as bots die, and those for damage when the
  /// round ends.
  Score round_score{};
  /// The total over all finished rounds.
  Score score{};

  [[nodiscard]] bool alive() const { return tick.self.energy >= 0; }
  [[nodiscard]] bool enabled() const { return alive() && !rules::is_disabled(tick.self.energy); }
};

/// A bullet in the air.
struct FlyingBullet {
  Bullet bullet{};
  /// The owner's index in `World::tanks`.
  std::size_t owner = 0;
  Vec2 muzzle{};
  Vec2 heading{};
  int turns = 0;
  /// The point one step ahead of the bullet. The server tests the segment from the bullet to this
  /// point for hits.
  Vec2 tip{};
  /// Whether the bullet has hit something, and is to be removed at the end of the phase.
  bool spent = false;
};

struct World {
  Setup setup{};
  /// The order of the tanks decides which acts first within a turn, as the order of joining does on
  /// a server.
  std::vector<Tank> tanks{};
  std::vector<FlyingBullet> bullets{};
  /// Each side's total over all finished rounds. It is empty until the first round ends.
  std::vector<Score> side_scores{};
  int round = 0;
  int turn = 0;
  int bullets_fired = 0;
  int turns_without_hit = 0;
  bool round_over = false;
};

/// Returns the index of a bot in `World::tanks`.
inline std::size_t place_of(BotId id) { return static_cast<std::size_t>(id - 1); }

inline bool are_enemies(const World& world, BotId one, BotId other) {
  return world.tanks[place_of(one)].side != world.tanks[place_of(other)].side;
}

}  // namespace epicycle::arena
