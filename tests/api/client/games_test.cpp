#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

TEST_F(ClientTest, ALiveTickGetsExactlyOneCompleteIntent) {
  join_a_game();
  const nlohmann::json intent = server.ask(captured("tick with ScannedBotEvent"));
  for (const char* key : {"targetSpeed", "turnRate", "gunTurnRate", "radarTurnRate", "firepower"}) {
    EXPECT_TRUE(intent.at(key).is_number()) << key;
  }
  EXPECT_EQ(intent.at("fireAssist"), false);
  EXPECT_THAT(intent.at("bodyColor").get<std::string>(), Colors{}.body);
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

TEST_F(ClientTest, NothingCarriesOverTwentyAbortedGames) {
  start({"--set", "radar.mode=lock"});
  server.greet();
  std::vector<double> first_game;
  for (int number = 1; number <= 20; ++number) {
    // Each game's enemy has the id of the last game's teammate.
    const BotId enemy = number;
    const Game game{.my_id = 100 + number, .teammates = {enemy + 1}, .field = {800, 800}};
    ASSERT_EQ(server.ask(protocol::encode(game))["type"], "BotReady");
    std::vector<double> radar;
    for (const std::string& tick :
         {captured("TickEventForBot"), tick_with_enemy_at(-2, 2, 1, enemy),
          tick_with_enemy_at(2, 3, 1, enemy)}) {
      radar.push_back(server.ask(tick).at("radarTurnRate"));
    }
    if (number == 1) first_game = radar;
    EXPECT_EQ(radar, first_game) << number;
    server.ask(captured("tick with BulletFiredEvent"));
    if (number % 2 == 0) continue;
    server.socket().send(R"({"type":"GameAbortedEvent"})");
    EXPECT_TRUE(server.is_met_with_silence(captured("TickEventForBot")));
  }
  EXPECT_THAT(first_game, testing::ElementsAre(testing::_, testing::Lt(0), testing::Gt(0)));
  server.socket().send(captured("GameEndedEventForBot"));
  EXPECT_TRUE(logs("(0 of 1)"));
  EXPECT_EQ(times_logged("Game aborted"), 19);
}

TEST_F(ClientTest, AMessageThatIsBrokenOrPastALimitCostsOneLogLine) {
  const auto tick = [](const std::string& patch) { return captured("TickEventForBot", patch); };
  const std::pair<std::string, const char*> cases[] = {
      {"", "it is not JSON at byte 1"},
      {"{oops", "it is not JSON at byte 2"},
      {std::string(200'000, '[') + std::string(200'000, ']'), "it nests deeper than 64"},
      {tick("{}") + std::string(2 * protocol::max_message_bytes, ' '), "it is longer than"},
      {nlohmann::json(std::vector(101, std::vector<int>(1000))).dump(),
       "it holds more than 100000"},
      {nlohmann::json(std::vector<int>(5000)).dump(), "it holds a list or an object of more than"},
      {tick(R"({"botState":null})"), R"("botState" is missing)"},
      {tick(R"({"botState":{"x":-1e300}})"), R"("x" is out of range)"},
      {R"({"type":"TickEventForBot","turnNumber":1e999})", "it holds a number that is too large"},
  };
  join_a_game();
  EXPECT_TRUE(server.is_met_with_silence(R"({"type":"Gossip"})"));
  for (const auto& [text, fault] : cases) {
    EXPECT_TRUE(server.is_met_with_silence(text)) << fault;
    EXPECT_TRUE(answers_a_tick());
    EXPECT_TRUE(logs(std::string("Skipped a malformed message: ") + fault)) << fault;
  }
  EXPECT_EQ(times_logged("Skipped"), std::ssize(cases));
  EXPECT_EQ(bot->errors(), "");
}

}  // namespace
}  // namespace epicycle
