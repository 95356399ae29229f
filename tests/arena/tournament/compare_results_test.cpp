// Checks which stored battles `compare --results` reuses.
#include <gmock/gmock.h>

#include "arena/league_fixture.hpp"

namespace epicycle::arena {
namespace {

class CompareResults : public LeagueTest {
 protected:
  [[nodiscard]] static std::string compare(const std::string& bots) {
    return "compare " + bots + " --battles 2" + brief;
  }

  static constexpr const char* kept = " --results r.jsonl";
};

TEST_F(CompareResults, TheBaselineIsPlayedOnceForAllCandidates) {
  EXPECT_EQ(counts(compare("walls turret --against spinner orbiter") + kept), std::pair(8, 0));
  const std::string second = compare("circler turret --against spinner orbiter");
  const nlohmann::json resumed = ask(second + kept);
  EXPECT_EQ(resumed["played"], 4);
  EXPECT_EQ(resumed["reused"], 4);
  EXPECT_EQ(resumed["opponents"], ask(second)["opponents"]);
  EXPECT_THAT(run(second + kept).out, testing::HasSubstr("Battles played: 0, reused: 8"));
}

TEST_F(CompareResults, TheBaselineIsKnownUnderAnotherName) {
  const std::string against = " --against rammer";
  EXPECT_EQ(counts(compare("epicycle epicycle --set surf.idle_turns=10" + against) + kept),
            std::pair(4, 0));
  EXPECT_EQ(counts(compare("walls epicycle" + against) + kept), std::pair(2, 2));
}

TEST_F(CompareResults, ABattleFromAnotherStartIsNotPairedWithANewOne) {
  ask(league("turret spinner orbiter"));
  ask(compare("walls turret --against spinner orbiter") + kept);
  const std::string reordered = compare("circler turret --against orbiter spinner");
  EXPECT_EQ(ask(reordered + kept)["opponents"], ask(reordered)["opponents"]);
  EXPECT_EQ(counts(reordered + kept), std::pair(0, 8));
}

}  // namespace
}  // namespace epicycle::arena
