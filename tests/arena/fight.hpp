#pragma once

#include <string>
#include <vector>

#include "arena/simulator/battle.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {

/// A battle between the bots that these arguments name.
inline BattleResult fight(const std::vector<std::string>& bots, const Setup& setup,
                          const Observer& observer = {}) {
  const std::atomic<bool> never = false;
  Entries entries(game_types.front(), {});
  for (const std::string& bot : bots) entries.add(bot);
  const remote::Hosting hosting{never};
  std::vector<Side> sides = make_sides(entries.finish(), setup, hosting);
  return run_battle(setup, sides, observer);
}

}  // namespace epicycle::arena
