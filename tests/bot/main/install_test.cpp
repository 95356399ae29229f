#include <gmock/gmock.h>

#include <filesystem>
#include <set>
#include <string>

#include "support/programs.hpp"

namespace epicycle {
namespace {

constexpr const char* edited_config = R"({"movement": {"preferred_distance": 321}})";

std::set<std::string> names_in(const std::filesystem::path& directory) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(directory)) {
    names.insert(entry.path().filename().string());
  }
  return names;
}

class InstallTest : public testing::Test {
 protected:
  void SetUp() override {
    NEEDS_POSIX("shell");
    ASSERT_EQ(shell(scratch, "install_to 'my prefix'").err, "");
  }

  Scratch scratch;
  std::filesystem::path bot = scratch.path() / "my prefix/share/epicycle/bots/Epicycle";
};

TEST_F(InstallTest, GivesTheProgramAndABotDirectoryThatOverridesNothing) {
  auto expected = names_in(EPICYCLE_SOURCE_DIR "/config");
  expected.insert({"Epicycle", "Epicycle.json", "config.json"});
  EXPECT_EQ(names_in(bot), expected);
  EXPECT_THAT(names_in(EPICYCLE_BINARY_DIR "/bots/Epicycle"), testing::IsSupersetOf(expected));

  for (const std::string program : {"bin/epicycle", "share/epicycle/bots/Epicycle/Epicycle"}) {
    EXPECT_EQ(shell(scratch, "'my prefix'/" + program + " --print-config").out,
              read_file(bot / "default.json"));
  }
}

TEST_F(InstallTest, GivesATeamOfTwoWithTheFieldsThatTheBooterRequires) {
  const std::string text = read_file(bot.parent_path() / "EpicycleTwins/EpicycleTwins.json");
  EXPECT_EQ(read_file(EPICYCLE_BINARY_DIR "/bots/EpicycleTwins/EpicycleTwins.json"), text);

  const auto team = nlohmann::json::parse(text);
  const auto member = nlohmann::json::parse(read_file(bot / "Epicycle.json"));
  EXPECT_EQ(team.at("name"), "EpicycleTwins");
  EXPECT_EQ(team.at("version"), member.at("version"));
  EXPECT_EQ(team.at("authors"), member.at("authors"));
  EXPECT_EQ(team.at("teamMembers"), nlohmann::json::array({"Epicycle", "Epicycle"}));
  EXPECT_EQ(team.at("gameTypes"), nlohmann::json::array({"classic", "melee", "twinduel"}));
}

TEST_F(InstallTest, ALevelPlaysWithItsProfile) {
  for (const auto& [name, profile] :
       {std::pair<std::string, std::string>{"EpicycleEasy", "easy.json"},
        {"EpicycleCircular", "circular.json"},
        {"EpicycleMedium", "medium.json"},
        {"EpicycleHard", "hard.json"}}) {
    const std::string level = (bot.parent_path() / name / name).string();
    EXPECT_EQ(run_in(scratch, "'" + level + "' --print-config").json(),
              run_in(scratch, "epicycle --print-config --config '" + (bot / profile).string() + "'")
                  .json());
  }
}

TEST_F(InstallTest, EachKeyInConfigJsonWorksOnceItAloneIsUncommented) {
  for (const std::string name : {"Epicycle", "EpicycleCircular"}) {
    const std::string text = read_file(bot.parent_path() / name / "config.json");
    const auto printed = [&](const std::string& config) {
      scratch.write("example.json", config);
      const Outcome outcome = run_in(scratch, "epicycle --config example.json --print-config");
      EXPECT_EQ(outcome.err, "");
      return outcome.out;
    };
    const std::string usual = printed(text);
    int keys = 0;
    for (auto at = text.find("// \""); at != std::string::npos; at = text.find("// \"", at + 1)) {
      EXPECT_EQ(printed(std::string(text).erase(at, 2)), usual) << "it shows the default";
      ++keys;
    }
    EXPECT_GE(keys, name == "Epicycle" ? 15 : 10);
    EXPECT_LE(keys, 25);
  }
}

TEST_F(InstallTest, AMovedBotDirectoryReadsItsOwnConfig) {
  scratch.write(bot / "config.json", edited_config);
  std::filesystem::rename(bot, scratch.path() / "moved bot");
  for (const std::string start : {"'moved bot/Epicycle'", "PATH=\"$PWD/moved bot\" Epicycle"}) {
    EXPECT_EQ(shell(scratch, start + " --print-config").json()["movement"]["preferred_distance"],
              321);
  }
  EXPECT_EQ(shell(scratch, "EPICYCLE_CONFIG=/dev/null 'moved bot/Epicycle' --print-config").out,
            read_file(EPICYCLE_SOURCE_DIR "/config/default.json"));
}

TEST_F(InstallTest, InstallingAgainKeepsConfigJsonAndRestoresTheRest) {
  scratch.write(bot / "config.json", edited_config);
  std::filesystem::remove(bot / "schema.json");
  EXPECT_EQ(shell(scratch, "install_to 'my prefix' && install_to \"$PWD/my prefix\"").code, 0);
  EXPECT_EQ(read_file(bot / "config.json"), edited_config);
  EXPECT_TRUE(std::filesystem::exists(bot / "schema.json"));
}

TEST_F(InstallTest, DestdirGetsItsOwnConfigJsonAndKeepsIt) {
  const std::string stage = R"(export DESTDIR="$PWD/stage" && install_to "$PWD/my prefix")";
  const auto staged = scratch.path() / "stage" / bot.relative_path();
  EXPECT_EQ(shell(scratch, stage).code, 0);
  EXPECT_EQ(names_in(staged), names_in(bot));

  std::filesystem::remove(bot / "config.json");
  scratch.write(staged / "config.json", edited_config);
  EXPECT_EQ(shell(scratch, stage).code, 0);
  EXPECT_EQ(read_file(staged / "config.json"), edited_config);
  EXPECT_FALSE(std::filesystem::exists(bot / "config.json"));
}

}  // namespace
}  // namespace epicycle
