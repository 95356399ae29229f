#include "fuzz/targets.hpp"

#include <climits>

#include <gtest/gtest.h>

#include "bot/tracking/plausible.hpp"
#include "support/captured.hpp"

namespace epicycle::fuzz {
namespace {

// A fuzzer whose seeds have gone stale tests nothing but a parser's first error.
TEST(FuzzTargets, EverySeedGetsPastItsParserAndSurvivesBeingCutShort) {
  for (const Target& target : targets) {
    const std::vector<std::string> seeds = target.seeds();
    EXPECT_GE(seeds.size(), 3) << target.name;
    for (const std::string& seed : seeds) {
      EXPECT_TRUE(target.run(seed)) << target.name << ": " << seed.substr(0, 200);
      EXPECT_NO_THROW(target.run(seed.substr(0, seed.size() / 2)));
    }
  }
}

// What the fuzzers have found. The sanitizers' builds are the ones that see these go wrong.

TEST(FuzzFindings, ARoundMayComeBackAtAnEarlierTurn) {
  std::string input = captured("GameStartedEventForBot", R"({"teammateIds":[]})") + '\n';
  input += captured("tick with ScannedBotEvent", R"({"roundNumber":1, "turnNumber":30})") + '\n';
  input += captured("TickEventForBot", R"({"roundNumber":0, "turnNumber":27})") + '\n';
  input += captured("tick with ScannedBotEvent", R"({"roundNumber":1, "turnNumber":29})") + '\n';
  EXPECT_TRUE(play_messages(input));
}

TEST(FuzzFindings, ARoundOrTurnWhoseNumberCouldOverflowIsNotPlayed) {
  const auto is_played = [](int round, int turn) {
    Tick tick;
    tick.round = round;
    tick.turn = turn;
    return is_plausible(tick, {800, 600});
  };
  EXPECT_TRUE(is_played(1'000'000, 1'000'000));
  for (const int absurd : {INT_MIN, -1, INT_MAX}) {
    EXPECT_FALSE(is_played(absurd, 1)) << absurd;
    EXPECT_FALSE(is_played(1, absurd)) << absurd;
  }
}

}  // namespace
}  // namespace epicycle::fuzz
