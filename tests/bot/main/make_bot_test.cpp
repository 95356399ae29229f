// `--make-bot`, and the bot directories that we ship.
#include <gmock/gmock.h>

#include <set>

#include "support/scripted_server.hpp"

namespace epicycle {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class MakeBotTest : public testing::Test {
 protected:
  /// Starts a bot as a person would, with none of the booter's variables.
  json handshake_of(const std::string& program) {
    bot.emplace(command_in(scratch, "'" + program + "' --url " + server.url()));
    return server.greet();
  }

  Scratch scratch;
  ScriptedServer server;
  std::optional<os::Process> bot;
};

TEST_F(MakeBotTest, TheConfigHoldsOnlyWhatDiffersAndNeverTheSecret) {
  scratch.write("my.json", R"({"gun.mode": "linear", "power.max": 3, "server.secret": "hush"})");
  const Outcome outcome =
      run_in(scratch,
             "SERVER_URL=ws://passing epicycle --make-bot new/Mine/ --config my.json "
             "--set colors.body=#112233");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.out, HasSubstr((scratch.path() / "new").filename().string()));
  EXPECT_EQ(
      json::parse(read_file(scratch.path() / "new/Mine/config.json")),
      R"({"$schema": "schema.json", "gun": {"mode": "linear"}, "colors": {"body": "#112233"}})"_json);
  EXPECT_EQ(read_file(scratch.path() / "new/Mine/schema.json"),
            read_file(EPICYCLE_SOURCE_DIR "/config/schema.json"));
}

TEST_F(MakeBotTest, TheBotHasItsOwnNameAndColoursWhenStartedByHandOrByTheArena) {
  ASSERT_EQ(run_in(scratch, "epicycle --make-bot 'Blå Räv' --set colors.gun=#abcdef").code, 0);
  EXPECT_EQ(handshake_of("Blå Räv/Blå Räv")["name"], "Blå Räv");
  server.ask(captured("GameStartedEventForBot"));
  EXPECT_EQ(server.ask(captured("TickEventForBot"))["gunColor"], "#abcdef");

  const json result =
      run_in(scratch, "epicycle-arena battle 'Blå Räv' duck --rounds 1 --json").json();
  EXPECT_EQ(result["results"][0]["name"], "Blå Räv");
  EXPECT_EQ(result["results"][0]["share"], 100);
}

TEST_F(MakeBotTest, TwinsAreNeverBothDroids) {
  ASSERT_EQ(run_in(scratch, "epicycle --make-bot Blind --set team.droid=true").code, 0);
  std::filesystem::create_directory(scratch.path() / "Pair");
  scratch.write(
      "Pair/Pair.json",
      R"({"name": "Pair", "version": "1", "authors": ["A"], "teamMembers": ["Blind", "Blind"]})");
  for (const std::string twins : {"epicycle:Blind/config.json", "Blind", "Pair"}) {
    const json battle = run_in(scratch, "epicycle-arena battle " + twins +
                                            " duck --game twinduel --rounds 1 --json")
                            .json();
    EXPECT_GT(battle["results"][0]["bullet_damage"], 100) << twins;
  }
}

TEST_F(MakeBotTest, KeysThatContradictEachOtherGetAWarning) {
  for (const std::string command : {"epicycle --make-bot Odd", "epicycle --print-config",
                                    "epicycle-arena battle epicycle duck --rounds 1"}) {
    const Outcome outcome = run_in(scratch, command + " --set power.min=3 --set power.max=2");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.err, HasSubstr("power.min (3) is above power.max (2)")) << command;
  }
}

TEST_F(MakeBotTest, AFileThatOnlyHasTheNameOfAManifestDoesNotStopTheBot) {
  ASSERT_EQ(run_in(scratch, "epicycle --make-bot Mine").code, 0);
  scratch.write("Mine/Mine.json", R"({"gun.mode": "linear"})");
  EXPECT_EQ(handshake_of("Mine/Mine")["name"], "Epicycle");
  EXPECT_TRUE(
      eventually([&] { return bot->output().find("\"name\" is missing") != std::string::npos; }));
}

TEST_F(MakeBotTest, RefusesWithExitCode2AndWritesNothing) {
  std::filesystem::create_directory(scratch.path() / "Taken");
  const std::pair<std::string, const char*> cases[] = {
      {"Taken", "exists already"},
      {std::string(31, 'a'), "30 characters"},
      {"a\x1b[2J", "a�[2J would name the bot, but that name has a control character"},
      {"Config", "two files at once"},
      {"bot.py", "for a script"},
      {"Fine --set colors.body=red", "#RRGGBB"},
      {"Fine --print-config", "excludes"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = run_in(scratch, "epicycle --make-bot " + arguments);
    EXPECT_EQ(outcome.code, 2) << arguments;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
  }
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch.path()), {}), 1);

  std::string thirty_letters;
  for (int letter = 0; letter < 30; ++letter) thirty_letters += "å";
  EXPECT_EQ(run_in(scratch, "epicycle --make-bot " + thirty_letters).code, 0);
}

TEST_F(MakeBotTest, EachShippedBotHasItsOwnDescriptionAndABrightColour) {
  copy_of_bots(scratch);
  std::set<std::string> descriptions;
  std::set<std::string> colours;
  for (const std::string name :
       {"Epicycle", "EpicycleCircular", "EpicycleEasy", "EpicycleMedium", "EpicycleHard"}) {
    const json handshake =
        handshake_of((std::filesystem::path("my bots") / name / name).generic_string());
    EXPECT_EQ(handshake["name"], name);
    descriptions.insert(handshake["description"].get<std::string>());
    server.ask(captured("GameStartedEventForBot"));
    const std::string colour = server.ask(captured("TickEventForBot"))["bodyColor"];
    colours.insert(colour);
    const auto channel = [&](std::size_t at) {
      return std::stoi(colour.substr(at, 2), nullptr, 16);
    };
    EXPECT_GT(0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5), 120) << name;
  }
  EXPECT_EQ(descriptions.size(), 5);
  EXPECT_EQ(colours.size(), 5);
}

}  // namespace
}  // namespace epicycle
