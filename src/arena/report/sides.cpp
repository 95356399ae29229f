#include "arena/report/sides.hpp"

#include <map>
#include <utility>

namespace epicycle::arena::report {

std::vector<ScoredSide> scored_sides(const Participants& bots,
                                     std::span<const protocol::observer::ResultsRow> rows) {
  std::vector<ScoredSide> sides;
  // By whether it is a team, and its id.
  std::map<std::pair<bool, int>, std::size_t> places;
  const auto side_of = [&](int id, ScoredSide newcomer) -> ScoredSide& {
    const auto [entry, is_new] = places.try_emplace({newcomer.is_team, id}, sides.size());
    return is_new ? sides.emplace_back(std::move(newcomer)) : sides[entry->second];
  };

  for (const auto& [id, bot] : bots) {
    ScoredSide& side = bot.team_id == 0
                           ? side_of(id, {bot.name, bot.version})
                           : side_of(bot.team_id, {bot.team_name, bot.team_version, true});
    side.members.push_back(id);
  }
  for (const auto& row : rows) {
    const auto team = places.find({true, row.id});
    const bool is_team =
        row.is_team.value_or(team != places.end() && sides[team->second].name == row.name);
    side_of(row.id, {row.name, row.version, is_team}).results = row.results;
  }
  return sides;
}

}  // namespace epicycle::arena::report
