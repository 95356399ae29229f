// Runs hosted bots under a low limit on open files, such as the 256 that macOS starts with.
#include <gmock/gmock.h>

#include "arena/program.hpp"

namespace epicycle::arena {
namespace {

/// The folder `nine` has nine bots, each of which leaves a file `STARTED` in its directory.
class Descriptors : public ArenaProgram {
 protected:
  void SetUp() override {
    NEEDS_POSIX("limit on open files");
    for (const char letter : std::string("ABCDEFGHI")) {
      write_puppet_bot(scratch, std::string("nine/") + letter, "save STARTED play");
    }
  }

  /// Runs the arena after the shell command `limit`.
  [[nodiscard]] Outcome run_under(const std::string& limit, const std::string& arguments) const {
    return shell(scratch, limit + " && epicycle-arena " + arguments +
                              " --game melee --rounds 1 --width 400 --height 400 --json");
  }

  void expect_whole_league_under(const std::string& limit) const {
    const Outcome outcome =
        run_under(limit, "league nine turret --battles 4 --threads 4 --results r --record games");
    EXPECT_EQ(outcome.err, "");
    ASSERT_EQ(outcome.code, 0);
    const std::filesystem::directory_iterator games(scratch.path() / "games");
    EXPECT_EQ(std::distance(begin(games), end(games)), 4);
  }
};

TEST_F(Descriptors, ASoftLimitIsRaisedEvenIfNoBattleFitsIt) {
  expect_whole_league_under("ulimit -S -n 64");
}

TEST_F(Descriptors, BattlesTakeTurnsUnderAHardLimit) { expect_whole_league_under("ulimit -n 256"); }

TEST_F(Descriptors, TheLowestLimitThatIsAcceptedIsEnough) {
  const std::string refusal = run_under("ulimit -n 64", "battle nine turret").err;
  const auto number_after = [&](const std::string& words) {
    return std::stoi(refusal.substr(refusal.find(words) + words.size()));
  };
  const int lowest = 64 - number_after("limit leaves ") + number_after("needs ");
  expect_whole_league_under("ulimit -n " + std::to_string(lowest));
}

TEST_F(Descriptors, ABattleThatCannotFitIsRefusedBeforeAnyBotStarts) {
  for (const char* command : {"battle nine turret", "league nine turret --results r",
                              "gauntlet turret --against nine", "bench turret --against nine"}) {
    const Outcome outcome = run_under("ulimit -n 100", command);
    EXPECT_EQ(outcome.code, 1) << command;
    EXPECT_THAT(outcome.err,
                testing::MatchesRegex("epicycle-arena: a battle of these bots needs [0-9]+ open "
                                      "files, [^\n]* raise it with ulimit -n\n"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path() / "nine/A/STARTED")) << command;
  }
}

TEST_F(Descriptors, BuiltInBotsNeedNone) {
  EXPECT_EQ(run_under("ulimit -n 20", "battle epicycle walls turret duck").code, 0);
}

}  // namespace
}  // namespace epicycle::arena
