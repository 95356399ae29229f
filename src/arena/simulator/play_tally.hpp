// Counts of how a side shot, dodged, drove and scanned, from which its author gets feedback.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace epicycle::arena {

/// A way to aim that needs no learning: at the target, or at where it will be if it keeps its speed
/// and its direction, or its speed and its turn rate.
struct SimpleAim {
  /// The aim's name in JSON, and its name at the start of a sentence.
  const char* key;
  const char* name;
};

/// The simple aims, from the simplest on.
inline constexpr std::array<SimpleAim, 3> simple_aims{
    {{"head_on", "Head-on"}, {"linear", "Linear"}, {"circular", "Circular"}}};

/// What a side did in one or more battles. The members of a team are added up.
struct PlayTally {
  /// `hits` counts the shots that hit an enemy.
  std::int64_t shots = 0;
  std::int64_t hits = 0;
  /// How many of the shots would have hit an enemy with each of `simple_aims`.
  std::array<std::int64_t, simple_aims.size()> would_hit{};
  /// The shots that enemies took at this side, and how many of them hit it.
  std::int64_t enemy_shots = 0;
  std::int64_t enemy_hits = 0;
  /// The damage that the side's shots would have done if all had hit, and the damage that it took
  /// from the enemies' shots.
  double damage_fired = 0;
  double damage_taken = 0;
  /// The energy lost to walls, and in collisions with bots. `rammed_energy` is the part of
  /// `ram_energy` that was lost while not driving towards the other bot.
  double wall_energy = 0;
  double ram_energy = 0;
  double rammed_energy = 0;
  /// The turns played by bots that have a radar, and those on which they scanned an enemy.
  std::int64_t radar_turns = 0;
  std::int64_t scan_turns = 0;

  PlayTally& operator+=(const PlayTally& other);
};

/// Calls `visit` for each number of a tally, with its name and that number of each of `tallies`.
void visit_counts(auto visit, auto&... tallies) {
  visit("shots", tallies.shots...);
  visit("hits", tallies.hits...);
  for (std::size_t aim = 0; aim < simple_aims.size(); ++aim)
    visit(simple_aims[aim].key, tallies.would_hit[aim]...);
  visit("enemy_shots", tallies.enemy_shots...);
  visit("enemy_hits", tallies.enemy_hits...);
  visit("damage_fired", tallies.damage_fired...);
  visit("damage_taken", tallies.damage_taken...);
  visit("wall_energy", tallies.wall_energy...);
  visit("ram_energy", tallies.ram_energy...);
  visit("rammed_energy", tallies.rammed_energy...);
  visit("radar_turns", tallies.radar_turns...);
  visit("scan_turns", tallies.scan_turns...);
}

inline PlayTally& PlayTally::operator+=(const PlayTally& other) {
  visit_counts([](const char* /*name*/, auto& sum, auto more) { sum += more; }, *this, other);
  return *this;
}

}  // namespace epicycle::arena
