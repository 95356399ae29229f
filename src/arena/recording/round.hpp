// One round of a recording, reduced to what a report shows: each bot's path, the bullets, the
// shots, the drawings and the log.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/recording/bot_log.hpp"
#include "arena/recording/decode.hpp"
#include "arena/recording/energy_tracker.hpp"
#include "arena/simulator/gun_table.hpp"

namespace epicycle::arena {

/// One bot's state on one turn.
struct Pose : Motion {
  int turn = 0;
  double gun_direction = 0;
  double radar_direction = 0;
  double radar_sweep = 0;
  double energy = 0;
  bool hit_wall = false;
  /// Whether the bot collided with another on this turn.
  bool collided = false;
};

/// Where a bullet was on one turn.
struct Sighting {
  int turn = 0;
  Vec2 position{};
};

/// The path of a bullet. It flies straight, so its first and last sightings describe it fully.
struct Trajectory {
  BotId owner = 0;
  double power = 0;
  Sighting first{};
  Sighting last{};
};

struct Hit {
  Sighting at{};
  int bullet = 0;
  BotId shooter = 0;
  BotId victim = 0;
  double damage = 0;
};

/// A bullet whose firing is in the recording.
struct FiredShot {
  enum class Fate { flying, hit_wall, shot_down, hit_bot };

  /// The bullet as it was fired, with its position at the muzzle.
  Bullet bullet{};
  /// The first turn on which the bullet flew.
  int turn = 0;
  std::optional<ShotNote> note{};
  Fate fate = Fate::flying;
  int end_turn = 0;
  /// The bots that the shot hit or, if it was shot down, the owners of the bullets that it met.
  std::vector<BotId> met{};
  ShotEffect effect{};
};

/// One bot's debug graphics on one turn.
struct Drawing {
  int turn = 0;
  BotId bot = 0;
  std::string svg{};
};

struct ShotCount {
  int shots = 0;
  /// How many of the shots hit an enemy.
  int hits = 0;
};

using Participants = std::map<BotId, protocol::observer::Participant>;

/// Returns whether two bots are neither the same bot nor teammates.
bool are_enemies(const Participants& bots, BotId one, BotId other);

/// Everything that happened in one round. Every list is in the order of the turns.
struct Round {
  int number = 0;
  int first_turn = 0;
  int last_turn = 0;
  std::map<BotId, std::vector<Pose>> poses{};
  /// The keys of `bullets` and `shots` are bullet ids.
  std::map<int, Trajectory> bullets{};
  std::map<int, FiredShot> shots{};
  std::vector<Hit> hits{};
  /// The points at which bullets destroyed each other.
  std::vector<Sighting> clashes{};
  std::vector<Drawing> drawings{};
  std::map<BotId, ShotCount> shot_counts{};
  EnergyTracker energy{};
  BotLog log{};
  /// An estimate of the memory that this round needs, in bytes.
  std::size_t bytes = 0;
};

/// Adds a turn, which must be later than all before it. Bots that are not among `bots` are left
/// out.
void add_turn(Round& round, protocol::observer::Turn turn, const Participants& bots);

}  // namespace epicycle::arena
