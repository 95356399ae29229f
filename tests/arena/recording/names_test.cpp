// Checks that each name in a replay means one bot or side, and the same one as in the results.
#include "arena/recording/names.hpp"

#include <gmock/gmock.h>

#include "arena/program.hpp"
#include "arena/reading.hpp"

namespace epicycle::arena {
namespace {

std::vector<std::string> names_of(const Participants& bots) {
  std::vector<std::string> names;
  for (const auto& [id, bot] : bots) names.push_back(bot.name);
  return names;
}

using RecordedNames = ArenaProgram;

TEST_F(RecordedNames, ATeamAgainstItsOwnCopyIsNamedAsInTheResults) {
  const nlohmann::json results =
      ask("battle turret turret --game twinduel --rounds 1 --record a.gz")["results"];
  const Overview overview = Reading(read_file(scratch.path() / "a.gz")).overview;
  EXPECT_EQ(results[0]["name"], overview.sides.at(0).name);
  EXPECT_EQ(results[1]["name"], overview.sides.at(1).name);
  EXPECT_THAT(names_of(overview.bots),
              testing::ElementsAre("turret #1", "turret #2", "turret (2) #1", "turret (2) #2"));
}

TEST(DistinctNames, ANameThatIsMadeUpTakesNobodysOwn) {
  Participants bots;
  for (const char* name : {"A", "A", "A (2)", "", "Leader", "A", "T #2"}) {
    const auto id = static_cast<BotId>(bots.size() + 1);
    bots[id].name = name;
  }
  std::vector<ScoredSide> sides{{.name = "A", .members = {1}},
                                {.name = "A", .members = {2}},
                                {.name = "A (2)", .members = {3}},
                                {.members = {4}},
                                {.name = "T", .is_team = true, .members = {5, 6, 7}}};
  make_names_distinct(sides, bots);
  EXPECT_THAT(names_of(bots),
              testing::ElementsAre("A", "A (3)", "A (2)", "Bot", "Leader", "T #2 (2)", "T #2"));
}

}  // namespace
}  // namespace epicycle::arena
