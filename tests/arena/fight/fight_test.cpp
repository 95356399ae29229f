#include "epicycle/fight.hpp"

#include <gmock/gmock.h>

#include <functional>
#include <stdexcept>

namespace epicycle {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A bot that gives `first_intent` on the first turn of each round and no orders after it, and logs
/// what it is told.
struct Diarist : Bot {
  void start_game(const Game& started) override {
    game = started;
    diary.emplace_back("game");
  }
  Intent play(const Tick& tick) override {
    if (tick.turn == 1) starts.push_back(tick.self.position);
    if (tick.round == leaving_round) ask_to_leave();
    is_droid = tick.self.is_droid;
    return tick.turn == 1 ? first_intent : Intent{};
  }
  void on_round_started(const notice::RoundStarted& started) override {
    diary.push_back(std::to_string(started.round) + " starts");
  }
  void on_round_ended(const notice::RoundEnded& ended) override {
    diary.push_back(std::to_string(ended.round) + " ends");
  }
  void on_game_ended(const notice::GameEnded& ended) override {
    diary.push_back("rank " + std::to_string(ended.results.rank));
  }
  void on_game_aborted(const notice::GameAborted& /*aborted*/) override {
    diary.emplace_back("aborted");
  }

  Game game;
  Intent first_intent;
  int leaving_round = 0;
  bool is_droid = false;
  std::vector<Vec2> starts;
  std::vector<std::string> diary;
};

/// Fires at whatever is in front of it, and notes whether a scan had the hit of its own turn.
struct Marksman : Bot {
  void start_game(const Game& /*game*/) override {}
  Intent play(const Tick& tick) override {
    if (tick.events.scans.empty()) return {.gun_turn_rate = 10, .radar_turn_rate = 10};
    for (const BulletHit& hit : tick.events.hits) {
      has_seen_hit_at_once |= hit.victim_energy == tick.events.scans[0].energy;
    }
    return {.firepower = 3, .rescan = true, .fire_assist = true};
  }

  bool has_seen_hit_at_once = false;
};

TEST(Fight, ItIsPlayedByTodaysRulesUnlessOthersAreNamed) {
  Marksman today;
  Marksman earlier;
  EXPECT_GT(fight(today, {"duck"}).ours.bullet_damage, 0);
  EXPECT_GT(fight(earlier, {"duck"}, {.server = "1.1"}).ours.bullet_damage, 0);
  EXPECT_TRUE(today.has_seen_hit_at_once);
  EXPECT_FALSE(earlier.has_seen_hit_at_once);
  EXPECT_THAT([&] { fight(today, {"duck"}, {.server = "2"}); },
              testing::ThrowsMessage<std::invalid_argument>(HasSubstr("1.1, 1.3, 1.4, 1.5")));
}

void expect_refusal(const std::function<void()>& call, const std::string& cause) {
  EXPECT_THAT(call, testing::ThrowsMessage<std::invalid_argument>(HasSubstr(cause)));
}

TEST(Fight, ABotHearsOfEachRoundAndTheResultsAreThoseOfAKill) {
  Diarist bot;
  bot.first_intent = {.std_out = "out\n", .std_err = "err\n"};
  const FightResult result = fight(bot, {"turret"}, {.rounds = 2});
  EXPECT_THAT(bot.diary, ElementsAre("game", "1 starts", "1 ends", "2 starts", "2 ends", "rank 2"));
  EXPECT_EQ(result.share, 0);
  EXPECT_EQ(result.opponents.at(0).first_places, 2);
  EXPECT_EQ(result.opponents.at(0).survival, 100);
  EXPECT_EQ(result.std_out, "out\nout\n");
  EXPECT_EQ(result.std_err, "err\nerr\n");
}

TEST(Fight, TheSeedNamesTheGame) {
  const auto game_of = [](std::uint64_t seed) {
    Diarist bot;
    const FightResult result = fight(bot, {"gambler", "wanderer"}, {.rounds = 2, .seed = seed});
    return std::pair(bot.starts, result.opponents.at(1).total);
  };
  EXPECT_EQ(game_of(7), game_of(7));
  EXPECT_NE(game_of(7).first, game_of(8).first);
}

TEST(Fight, TeamsKnowTheirMembersAndTheField) {
  Diarist leader;
  Diarist droid;
  const FightResult result = fight({{leader}, {droid, true}}, {"turret"},
                                   {.rounds = 1, .field = {900, 700}, .opponent_team_size = 3});
  EXPECT_THAT(leader.game.teammates, ElementsAre(2));
  EXPECT_EQ(droid.game.field.width, 900);
  EXPECT_TRUE(droid.is_droid && !leader.is_droid);
  EXPECT_EQ(result.opponents.size(), 1);
}

TEST(Fight, ABotThatLeavesIsCalledNoMore) {
  Diarist bot;
  bot.leaving_round = 2;
  EXPECT_EQ(fight(bot, {"turret"}, {.rounds = 3}).opponents.at(0).first_places, 3);
  EXPECT_THAT(bot.diary, ElementsAre("game", "1 starts", "1 ends", "2 starts", "aborted"));
}

TEST(Fight, AMistakeThatAServerWouldPunishFailsTheTestAndIsNamed) {
  Diarist bot;
  bot.first_intent = {.colors = Colors{.body = "red"}};
  expect_refusal([&] { fight(bot, {"duck"}); }, R"(turn 1 of bot 1, a colour is not #RRGGBB)");
  bot.first_intent = {.messages = {{.text = "hello"}}};
  expect_refusal([&] { fight(bot, {"duck"}); }, "blank type");
}

TEST(Fight, BadArgumentsAreNamed) {
  Diarist bot;
  expect_refusal([&] { fight(bot, {"SpinBot"}); }, R"("SpinBot"; there are: duck, arc)");
  expect_refusal([&] { fight(bot, {}); }, "needs an opponent");
  expect_refusal([&] { fight(std::vector<TeamMember>{}, {"duck"}); }, "needs a bot");
  expect_refusal([&] { fight({{bot}, {bot}}, {"duck"}); }, "object of its own");
  expect_refusal([&] { fight(bot, {"duck"}, {.rounds = 0}); }, "0 rounds");
  expect_refusal([&] { fight(bot, {"duck"}, {.field = {800, 10}}); }, "not 10");
  expect_refusal([&] { fight(bot, {"duck"}, {.opponent_team_size = 0}); }, "0 members");
  expect_refusal([&] { fight(bot, {"duck"}, {.opponent_team_size = 999}); }, "holds 192 bots");
  EXPECT_TRUE(bot.diary.empty());
}

}  // namespace
}  // namespace epicycle
