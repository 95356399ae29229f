// Statistics for each of a bot's guns: how its real shots did, and how its virtual bullets would
// have done.
#pragma once

#include <string>
#include <vector>

namespace epicycle {
struct ShotNote;
}

namespace epicycle::arena {

class HitWindow;

struct GunRow {
  std::string name{};
  /// `shots` counts the real shots that this gun aimed, and `hits` those of them that hit an enemy.
  int shots = 0;
  int hits = 0;
  /// How many of this gun's real shots destroyed an enemy's bullet.
  int blocks = 0;
  /// `virtual_shots` counts the real shots, by any gun, for which this gun also gave an aim and
  /// whose wave reached the target. `virtual_hits` counts those on which this gun's aim would have
  /// hit.
  int virtual_shots = 0;
  int virtual_hits = 0;
};

/// A row for each gun, in the order in which the guns first appear.
using GunTable = std::vector<GunRow>;

/// What a real shot did to the enemies: whether it hit a tank, and whether it destroyed a bullet.
struct ShotEffect {
  bool hit_enemy = false;
  bool blocked_enemy = false;
};

/// Adds a shot to the rows of all the guns that its note names. `window` holds the directions that
/// would have hit, and is null if the shot's wave never reached the target.
void count_shot(GunTable& table, const ShotNote& note, ShotEffect effect, const HitWindow* window);

}  // namespace epicycle::arena
