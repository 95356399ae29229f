// How each of a bot's guns has done, and would have done.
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
  /// The real shots that it aimed, and those of them that hit an enemy.
  int shots = 0;
  int hits = 0;
  /// Those of its shots that destroyed an enemy's bullet.
  int blocks = 0;
  /// The real shots, of any gun, on which it was asked and which got as far as their target; and
  /// those on which its own direction would have hit.
  int virtual_shots = 0;
  int virtual_hits = 0;
};

/// In the order in which the guns first appear.
using GunTable = std::vector<GunRow>;

/// What a shot did to the other side.
struct ShotEffect {
  bool hit_enemy = false;
  bool blocked_enemy = false;
};

/// `window` is null if the shot never got as far as its target.
void count_shot(GunTable& table, const ShotNote& note, ShotEffect effect, const HitWindow* window);

}  // namespace epicycle::arena
