#include "arena/recording/names.hpp"

#include <set>
#include <string>

#include <fmt/format.h>

namespace epicycle::arena {

void make_names_distinct(std::span<ScoredSide> sides, Participants& bots) {
  std::multiset<std::string> recorded;
  for (const ScoredSide& side : sides) {
    recorded.insert(side.name);
    if (!side.is_team) continue;
    for (const BotId id : side.members) recorded.insert(bots.at(id).name);
  }
  std::set<std::string> taken;
  // A name that is made up must differ from the recorded ones too, since their owners keep them.
  const auto unused = [&](const std::string& stem) {
    std::string name = stem;
    for (int number = 2; recorded.contains(name) || !taken.insert(name).second; ++number) {
      name = fmt::format("{} ({})", stem, number);
    }
    return name;
  };

  for (ScoredSide& side : sides) {
    if (side.name.empty()) {
      side.name = unused(side.is_team ? "Team" : "Bot");
    } else if (!taken.insert(side.name).second) {
      side.name = unused(side.name);
    }
  }
  for (const ScoredSide& side : sides) {
    for (int seat = 1; const BotId id : side.members) {
      std::string& name = bots.at(id).name;
      if (!side.is_team) {
        name = side.name;
      } else if (name.empty() || recorded.count(name) > 1) {
        name = unused(fmt::format("{} #{}", side.name, seat));
      }
      ++seat;
    }
  }
}

}  // namespace epicycle::arena
