#pragma once

#include <string>
#include <vector>

#include "arena/battle.hpp"
#include "arena/contender.hpp"

namespace epicycle::arena {

/// A battle between the bots that these arguments name.
inline BattleResult fight(const std::vector<std::string>& bots, const Setup& setup,
                          const Observer& observer = {}) {
  const std::atomic<bool> never = false;
  std::vector<Contender> line_up;
  line_up.reserve(bots.size());
  for (const std::string& bot : bots) line_up.push_back(find_contender(bot, game_types.front()));
  std::vector<Side> sides = make_sides(line_up, setup, never);
  return run_battle(setup, sides, observer);
}

}  // namespace epicycle::arena
