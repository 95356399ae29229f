// The true state of a battle, of which each bot is shown only its own tick.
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

/// What one bot has done to another in this round.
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

struct Tank {
  BotId id = 0;
  /// Teammates share a side. Sides are numbered from 0 without gaps.
  int side = 0;
  /// Its state, bullets and events after the last turn: the very tick that the bot is sent.
  Tick tick{};
  /// Its orders for the next turn.
  Intent intent{};
  /// The debug graphics that it last sent in this round, if they were asked for.
  std::string drawing{};
  /// What its bot says of the shot that it fired on the last turn. The bot owns it.
  const ShotNote* note = nullptr;
  /// Whether it was alive when the last turn began. Only then is it sent the tick; its bullets fly
  /// on and gather events either way.
  bool in_play = true;

  /// Its state when the last turn began.
  BotState before{};
  bool hit_wall_before = false;
  Sweep sweep{};

  /// By the victim's place in `World::tanks`.
  std::vector<Harm> harm{};
  /// Survival points of this round; the points for harm join them when it ends.
  Score round_score{};
  /// Over all finished rounds.
  Score score{};

  [[nodiscard]] bool alive() const { return tick.self.energy >= 0; }
  [[nodiscard]] bool enabled() const { return alive() && !rules::is_disabled(tick.self.energy); }
};

/// A bullet in the air.
struct FlyingBullet {
  Bullet bullet{};
  /// The owner's place in `World::tanks`.
  std::size_t owner = 0;
  Vec2 muzzle{};
  Vec2 heading{};
  int turns = 0;
  /// One step beyond the bullet: the far end of the segment that is tested for hits.
  Vec2 tip{};
  bool spent = false;
};

struct World {
  Setup setup{};
  /// The order settles what happens first within a turn, as the order of joining does on a server.
  std::vector<Tank> tanks{};
  std::vector<FlyingBullet> bullets{};
  /// By side, over all finished rounds; empty before the first.
  std::vector<Score> side_scores{};
  int round = 0;
  int turn = 0;
  int bullets_fired = 0;
  int turns_without_hit = 0;
  bool round_over = false;
};

}  // namespace epicycle::arena
