// One round of a recording, boiled down to what a report shows.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/recording/decode.hpp"
#include "arena/recording/energy_tracker.hpp"
#include "arena/simulator/gun_table.hpp"

namespace epicycle::arena {

struct Pose : Motion {
  int turn = 0;
  double gun_direction = 0;
  double radar_direction = 0;
  double radar_sweep = 0;
  double energy = 0;
};

struct Sighting {
  int turn = 0;
  Vec2 position{};
};

/// A bullet flies straight, so where it was first and last seen says it all.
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

  /// At the muzzle.
  Bullet bullet{};
  /// The first on which it flew.
  int turn = 0;
  std::optional<ShotNote> note{};
  Fate fate = Fate::flying;
  int end_turn = 0;
  /// The owner of the bullet that it met, or the bots that it hit.
  std::vector<BotId> met{};
  ShotEffect effect{};
};

struct Drawing {
  int turn = 0;
  BotId bot = 0;
  std::string svg{};
};

struct ShotCount {
  int shots = 0;
  /// Those of the shots that hit an enemy.
  int hits = 0;
};

using Participants = std::map<BotId, protocol::observer::Participant>;

/// Whether two bots are neither the same nor teammates.
bool are_enemies(const Participants& bots, BotId one, BotId other);

/// Every list is in the order of the turns.
struct Round {
  int number = 0;
  int first_turn = 0;
  int last_turn = 0;
  std::map<BotId, std::vector<Pose>> poses{};
  /// These two are by bullet id.
  std::map<int, Trajectory> bullets{};
  std::map<int, FiredShot> shots{};
  std::vector<Hit> hits{};
  /// Where bullets shot each other down.
  std::vector<Sighting> clashes{};
  std::vector<Drawing> drawings{};
  std::map<BotId, ShotCount> shot_counts{};
  EnergyTracker energy{};
  /// Roughly the memory that all this takes.
  std::size_t bytes = 0;
};

/// Adds a turn that is later than all before it. Tanks that are not among `bots` are left out.
void add_turn(Round& round, protocol::observer::Turn turn, const Participants& bots);

}  // namespace epicycle::arena
