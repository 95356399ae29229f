#include "arena/simulator/battle.hpp"

#include <gmock/gmock.h>

#include "arena/fight.hpp"

namespace epicycle::arena {
namespace {

/// A player that appends a letter and a symbol to a log for each call, and gives no orders.
class LoggingPlayer final : public Player {
 public:
  LoggingPlayer(char name, std::string& log) : name_(name), log_(log) {}

  void start_game(const Game& game) override { told = game; }
  void start_round(int /*round*/) override { note('['); }
  void send(const Tick& /*tick*/) override { note('>'); }
  Intent receive() override {
    note('<');
    return {};
  }
  void end_round(int /*round*/, int /*turn*/, const Score& /*score*/) override { note(']'); }
  void end_game(int /*rounds*/, const Score& /*score*/) override { note('.'); }

  Game told;

 private:
  void note(char call) { log_ += {name_, call, ' '}; }

  char name_;
  std::string& log_;
};

/// Makes a side for each string, with a logging player for each of its letters.
std::vector<Side> logging_sides(const std::vector<std::string>& names, std::string& log) {
  std::vector<Side> sides;
  for (const std::string& side : names) {
    sides.push_back({.name = side});
    for (const char member : side) {
      sides.back().members.push_back({.player = std::make_unique<LoggingPlayer>(member, log)});
    }
  }
  return sides;
}

TEST(Battle, SendsEveryTickBeforeAwaitingAnyAnswerAndAwaitsNoneAfterTheLast) {
  std::string log;
  std::vector<Side> sides = logging_sides({"a", "b"}, log);
  run_battle({.rounds = 1}, sides);
  EXPECT_THAT(log, testing::StartsWith("a[ b[ a> b> a< b< a> b> "));
  EXPECT_THAT(log, testing::EndsWith("a< b< a> b> a] b] a. b. "));
}

TEST(Battle, TellsBotsItsScoringAndTurnTimeout) {
  std::string log;
  std::vector<Side> sides = logging_sides({"a", "b"}, log);
  run_battle({.rounds = 1, .turn_timeout_us = 5000, .server = server_1_4}, sides);
  const Game& game = dynamic_cast<LoggingPlayer&>(*sides[1].members[0].player).told;
  EXPECT_EQ(game.turn_timeout_us, 5000);
  EXPECT_EQ(game.behavior_version, 2);
}

TEST(Battle, NumbersTheBotsInOrderAndReportsBySide) {
  std::string log;
  std::vector<Side> sides = logging_sides({"a", "bcd"}, log);
  const BattleResult result = run_battle({.rounds = 1}, sides);
  EXPECT_THAT(dynamic_cast<LoggingPlayer&>(*sides[1].members[1].player).told.teammates,
              testing::ElementsAre(2, 4));
  ASSERT_EQ(result.sides.size(), 2);
  EXPECT_EQ(result.sides[1].name, "bcd");
}

TEST(Battle, CountsOnlyWholeRoundsWhenStopped) {
  std::string log;
  std::vector<Side> sides = logging_sides({"a", "b"}, log);
  std::atomic<bool> stop = false;
  const auto stop_in_round_two = [&](const World& world) { stop = world.round == 2; };
  const BattleResult stopped = run_battle({.rounds = 5}, sides, stop_in_round_two, stop);
  EXPECT_EQ(stopped.rounds, 1);
  EXPECT_EQ(stopped.turns, run_battle({.rounds = 1}, sides).turns);
}

TEST(Battle, IsDecidedByItsSeed) {
  const auto points = [](std::uint64_t seed) {
    return fight({"orbiter", "gambler"}, {.rounds = 3, .seed = seed}).sides[0].score.total();
  };
  EXPECT_EQ(points(7), points(7));
  EXPECT_NE(points(7), points(8));
  EXPECT_NE(points(7), points(7 + (std::uint64_t{1} << 40)));
}

TEST(Battle, StartsEachRoundInTheSamePlacesWhoeverPlays) {
  const auto starts = [](const std::string& bot) {
    std::vector<Vec2> places;
    fight({bot, "walls"}, {.rounds = 3}, [&](const World& world) {
      if (world.turn == 1) places.push_back(world.tanks[1].tick.self.position);
    });
    return places;
  };
  EXPECT_EQ(starts("rammer"), starts("wanderer"));
}

}  // namespace
}  // namespace epicycle::arena
