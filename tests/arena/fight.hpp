// Lets a test play a battle in this process between bots that it names.
#pragma once

#include <string>
#include <vector>

#include "arena/simulator/battle.hpp"
#include "arena/tournament/line_up.hpp"

namespace epicycle::arena {

/// Plays a battle between the bots that these BOT arguments name.
inline BattleResult fight(const std::vector<std::string>& bots, const Setup& setup,
                          const Observer& observer = {}) {
  const std::atomic<bool> never = false;
  CompetitorReader reader(game_types.front(), {});
  for (const std::string& bot : bots) reader.add(bot);
  const hosting::HostOptions host_options{never};
  std::vector<Side> sides = make_sides(reader.finish(), setup, host_options);
  return run_battle(setup, sides, observer);
}

}  // namespace epicycle::arena
