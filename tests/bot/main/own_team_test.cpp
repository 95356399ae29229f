// To which teammates the program writes on its first turn.
#include <gmock/gmock.h>

#include "api/protocol/codec.hpp"
#include "support/scripted_server.hpp"

namespace epicycle {
namespace {

class OwnTeamTest : public testing::Test {
 protected:
  /// The receiver of a message that goes to every teammate.
  static constexpr BotId all = 0;

  void SetUp() override {
    add_epicycle("One", "First");
    add_epicycle("Two", "Second");
    add_manifest("Java", {{"name", "Other Bot"}, {"version", "1"}});
  }

  void add_manifest(const std::string& directory, const nlohmann::json& manifest) {
    std::filesystem::create_directory(scratch.path() / directory);
    scratch.write(directory + "/" + directory + ".json", manifest.dump());
  }
  void add_epicycle(const std::string& directory, const std::string& name) {
    ASSERT_EQ(run_in(scratch, "epicycle --make-bot " + directory).code, 0);
    add_manifest(directory, {{"name", name}, {"version", "1"}, {"authors", {"Somebody"}}});
  }
  void add_team(const std::vector<std::string>& members, const std::string& directory = "Team") {
    add_manifest(directory, {{"name", "Team"}, {"version", "1"}, {"teamMembers", members}});
  }

  /// Starts `One` as the bot with id 1, beside the teammates 2 and 3.
  std::vector<BotId> first_receivers(const std::vector<BotName>& names = {},
                                     const std::string& variables = "") {
    ScriptedServer server;
    const os::Process bot(command_in(
        scratch,
        variables + " TEAM_ID=1 TEAM_NAME=Team TEAM_VERSION=1 " + "One/One --url " + server.url()));
    server.greet();
    server.ask(protocol::encode(Game{.my_id = 1, .teammates = {2, 3}, .names = names}));
    Tick tick{.round = 1, .turn = 1, .self = {{{100, 100}}}};
    tick.self.enemy_count = 3;
    const nlohmann::json intent = server.ask(protocol::encode(tick, 1));
    std::vector<BotId> receivers;
    for (const auto& message : intent.value("teamMessages", nlohmann::json::array())) {
      receivers.push_back(message.value("receiverId", all));
    }
    return receivers;
  }

  Scratch scratch;
};

TEST_F(OwnTeamTest, ATeamOfEpicyclesTalksAtOnceHoweverItsMembersAreNamed) {
  add_team({"One", "First 1", "Second 1"});
  EXPECT_THAT(first_receivers(), testing::ElementsAre(all));
}

TEST_F(OwnTeamTest, InAMixedTeamOnlyThoseThatTheServerNamesAsEpicyclesAreWrittenTo) {
  add_team({"One", "Java", "Two"});
  EXPECT_THAT(first_receivers(), testing::IsEmpty());
  EXPECT_THAT(first_receivers({{1, "First 1"}, {2, "Other Bot 1"}, {3, "Second 1"}}),
              testing::ElementsAre(3));
  EXPECT_THAT(first_receivers({{1, "First 1"}, {2, "First 1 (2)"}, {3, "Other Bot 1"}}),
              testing::ElementsAre(2));
}

TEST_F(OwnTeamTest, ABotThatOnlyBearsAnEpicyclesNameGetsNothing) {
  add_manifest("Java", {{"name", "First"}, {"version", "1"}});
  scratch.write(std::string("Java/Java") + os::program_suffix, "some other program");
  add_team({"One", "Java", "Java"});
  EXPECT_THAT(first_receivers({{1, "First 1"}, {2, "First 1 (2)"}, {3, "First 1 (3)"}}),
              testing::IsEmpty());
}

TEST_F(OwnTeamTest, OfTwoTeamsOfOneNameTheMixedOneIsAssumed) {
  add_team({"One", "One", "One"});
  add_team({"One", "Java", "Java"}, "Team copy");
  EXPECT_THAT(first_receivers(), testing::IsEmpty());
}

TEST_F(OwnTeamTest, TwinsWithNoManifestTalkIfTheyAreDeclared) {
  EXPECT_THAT(first_receivers(), testing::IsEmpty());
  EXPECT_THAT(first_receivers({}, "EPICYCLE_TWINS=true"), testing::ElementsAre(all));
}

}  // namespace
}  // namespace epicycle
