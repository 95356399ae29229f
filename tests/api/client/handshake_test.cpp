#include "api/client/client_test.hpp"
#include "arena/hosting/boot.hpp"

namespace epicycle {
namespace {

using nlohmann::json;

TEST_F(ClientTest, TheBootersWholeEnvironmentReachesTheHandshake) {
  start({}, {{"SERVER_SECRET", "hush"},
             {"BOT_NAME", "Öther 名"},
             {"BOT_VERSION", "9"},
             {"BOT_AUTHORS", "Ann Lee, Bo"},
             {"BOT_DESCRIPTION", "Spins, \"fast\""},
             {"BOT_HOMEPAGE", "home"},
             {"BOT_COUNTRY_CODES", "dk, us"},
             {"BOT_GAME_TYPES", "melee"},
             {"BOT_PLATFORM", "Abacus"},
             {"BOT_PROG_LANG", "Beads"},
             {"BOT_INITIAL_POS", "50.5, , 90"},
             {"TEAM_ID", "3"},
             {"TEAM_NAME", "Pair"},
             {"TEAM_VERSION", "2"}});
  EXPECT_EQ(server.greet(), json::parse(R"({"type":"BotHandshake",
      "sessionId":"zS6RUqDAQBKFRbMld18alw", "secret":"hush", "name":"Öther 名", "version":"9",
      "authors":["Ann Lee","Bo"], "description":"Spins, \"fast\"", "homepage":"home",
      "countryCodes":["dk","us"], "gameTypes":["melee"], "platform":"Abacus",
      "programmingLang":"Beads", "initialPosition":{"x":50.5,"direction":90}, "isDroid":false,
      "teamId":3, "teamName":"Pair", "teamVersion":"2"})"));
}

TEST_F(ClientTest, SpacesAlsoSeparateAnInitialPosition) {
  start({}, {{"BOT_INITIAL_POS", " 10  20 "}});
  EXPECT_EQ(server.greet()["initialPosition"], json::parse(R"({"x":10,"y":20})"));
}

TEST_F(ClientTest, AnEmptyVariableCountsAsUnset) {
  NEEDS_POSIX("empty variables");
  bot.emplace(os::Command{{"env", "BOT_NAME=", "BOT_AUTHORS=", "TEAM_ID=", "SERVER_SECRET=",
                           "SERVER_URL=" + server.url(), epicycle_program}});
  const json handshake = server.greet();
  const json built_in = json::parse(read_file(EPICYCLE_SOURCE_DIR "/bot.json"));
  EXPECT_EQ(handshake["name"], built_in["name"]);
  EXPECT_EQ(handshake["authors"], built_in["authors"]);
  EXPECT_FALSE(handshake.contains("teamId") || handshake.contains("secret"));
}

TEST_F(ClientTest, AVariableThatMakesNoSenseIsNamed) {
  start({}, {{"TEAM_ID", "blue"}});
  expect_exit(2, "TEAM_ID");
}

TEST_F(ClientTest, FlagsBeatTheEnvironment) {
  const arena::hosting::Listener other;
  start({"--url", server.url(), "--secret", "flag"},
        {{"SERVER_URL", other.url()}, {"SERVER_SECRET", "variable"}});
  EXPECT_EQ(server.greet()["secret"], "flag");
}

TEST_F(ClientTest, AWrongSecretEndsItAndIsInNoLog) {
  start({"--secret", "open-sesame", "--log-level", "trace", "--reconnect"});
  server.greet();
  server.socket().send(R"({"type":"Echo","secret":"open-sesame"})");
  server.socket().close(1008, "Invalid secret open-sesame");
  expect_exit(3, "Invalid secret");
  EXPECT_THAT(bot->errors(), testing::HasSubstr("server.properties"));
  EXPECT_THAT(bot->output(), testing::HasSubstr("Echo"));
  EXPECT_THAT(bot->output() + bot->errors(), testing::Not(testing::HasSubstr("sesame")));
}

TEST_F(ClientTest, AnyOtherBreachOfPolicyIsGivenInTheServersWordsAndNotAsASecret) {
  join_a_game();
  server.socket().close(1008, "Team message receiverId is not a teammate");
  expect_exit(3, "rejected us (Team message receiverId is not a teammate)");
  EXPECT_THAT(bot->errors(), testing::Not(testing::HasSubstr("secret")));
}

TEST_F(ClientTest, ATeamWithNoNameGetsOneSinceTheServerFailsWithout) {
  start({}, {{"TEAM_ID", "3"}, {"BOT_NAME", std::string(31, 'n')}});
  const json handshake = server.greet();
  EXPECT_EQ(handshake["teamName"], "Team 3");
  EXPECT_EQ(handshake["teamVersion"], "1");
  EXPECT_TRUE(logs("the team has no name"));
  EXPECT_TRUE(logs("the name has 31 characters of at most 30"));
}

TEST_F(ClientTest, ACopyOfTheBotBootsFromAPathWithSpaces) {
  const Scratch scratch;
  const auto entrant = arena::hosting::read_directory(copy_of_bots(scratch));
  bot.emplace(arena::hosting::boot_command(entrant, 0, 1, server.url()));
  EXPECT_EQ(server.greet()["name"], "Epicycle");
  start_game();
  EXPECT_TRUE(answers_a_tick());
  EXPECT_EQ(bot->errors(), "");
}

}  // namespace
}  // namespace epicycle
