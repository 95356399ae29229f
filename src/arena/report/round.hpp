// One round of a recording, boiled down to what a report shows.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "protocol/observer/decode.hpp"

namespace epicycle::arena::report {

struct Pose {
  int turn = 0;
  Vec2 position{};
  double direction = 0;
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
  BotId shooter = 0;
  BotId victim = 0;
  double damage = 0;
};

struct Drawing {
  int turn = 0;
  BotId bot = 0;
  std::string svg{};
};

struct Tally {
  int shots = 0;
  /// Those of the shots that hit an enemy.
  int hits = 0;
};

using Participants = std::map<BotId, protocol::observer::Participant>;

/// Every list is in the order of the turns.
struct Round {
  int number = 0;
  int first_turn = 0;
  int last_turn = 0;
  std::map<BotId, std::vector<Pose>> poses{};
  /// By bullet id.
  std::map<int, Trajectory> bullets{};
  std::vector<Hit> hits{};
  /// Where bullets shot each other down.
  std::vector<Sighting> clashes{};
  std::vector<Drawing> drawings{};
  std::map<BotId, Tally> tallies{};
  /// The bullets that were fired and have hit no enemy.
  std::set<int> fruitless{};
  /// Roughly the memory that all this takes.
  std::size_t bytes = 0;
};

/// Adds a turn that is later than all before it. Tanks that are not among `bots` are left out.
void add_turn(Round& round, protocol::observer::Turn turn, const Participants& bots);

}  // namespace epicycle::arena::report
