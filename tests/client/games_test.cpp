#include "client/client_test.hpp"

namespace epicycle {
namespace {

TEST_F(ClientTest, ALiveTickGetsExactlyOneCompleteIntent) {
  join_a_game();
  const nlohmann::json intent = server.ask(captured("tick with ScannedBotEvent"));
  for (const char* key : {"targetSpeed", "turnRate", "gunTurnRate", "radarTurnRate", "firepower"}) {
    EXPECT_TRUE(intent.at(key).is_number()) << key;
  }
  EXPECT_EQ(intent.at("fireAssist"), false);
  EXPECT_THAT(intent.at("bodyColor").get<std::string>(), testing::MatchesRegex("#[0-9A-F]{6}"));
  EXPECT_TRUE(server.is_met_with_silence(captured("RoundStartedEvent")));
}

TEST_F(ClientTest, ARoundsLastTickGetsNoIntent) {
  join_a_game();
  EXPECT_TRUE(server.is_met_with_silence(captured("tick of death")));
  EXPECT_TRUE(server.is_met_with_silence(
      captured("TickEventForBot", R"({"roundNumber":2, "botState":{"enemyCount":0}})")));
  EXPECT_EQ(server.ask(captured("TickEventForBot", R"({"roundNumber":3})"))["type"], "BotIntent");
}

TEST_F(ClientTest, EachGameOnAConnectionHasItsOwnSummary) {
  join_a_game();
  for (const char* event : {"BulletFiredEvent", "BulletHitBotEvent", "BulletFiredEvent"}) {
    server.ask(captured(std::string("tick with ") + event));
  }
  server.socket().send(R"({"type":"SkippedTurnEvent","turnNumber":60})");
  server.socket().send(captured("tick of death"));
  server.socket().send(captured("RoundEndedEventForBot"));
  server.socket().send(captured("GameEndedEventForBot"));
  EXPECT_TRUE(logs("Round 1 of 2 ended after 514 turns: rank 3, score 210"));
  EXPECT_TRUE(logs("rank 3, score 350, hit rate 50.0% (1 of 2), skipped turns 1"));

  start_game();
  EXPECT_TRUE(answers_a_tick());
  server.socket().send(captured("GameEndedEventForBot"));
  EXPECT_TRUE(logs("hit rate 0.0% (0 of 0), skipped turns 0"));
  EXPECT_EQ(bot->errors(), "");
}

TEST_F(ClientTest, PlaysOnAfterAnAbortWithOrWithoutWordOfIt) {
  join_a_game();
  server.socket().send(R"({"type":"GameAbortedEvent"})");
  EXPECT_TRUE(server.is_met_with_silence(captured("TickEventForBot")));
  for (int game = 0; game < 2; ++game) {
    start_game();
    EXPECT_TRUE(answers_a_tick());
  }
}

TEST_F(ClientTest, UnknownAndMalformedMessagesAreSkipped) {
  join_a_game();
  for (const std::string& text :
       {std::string(R"({"type":"Gossip"})"), std::string("{oops"), std::string(200'000, '['),
        captured("TickEventForBot", R"({"botState":null})")}) {
    EXPECT_TRUE(server.is_met_with_silence(text));
  }
  EXPECT_TRUE(answers_a_tick());
  EXPECT_TRUE(logs(R"(malformed message: "botState" is missing)"));
  EXPECT_EQ(bot->errors(), "");
}

}  // namespace
}  // namespace epicycle
