// Tests `run_program` through the Patrol example, whose `main` does nothing else.
#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

class ProgramTest : public ClientTest {
 protected:
  /// Starts a copy of the example in `Home/`, from another working directory.
  void start_copy(std::map<std::string, std::string> environment = {}) {
    const std::string program = std::string("Patrol") + os::program_suffix;
    std::filesystem::copy_file(
        EPICYCLE_BINARY_DIR "/tests/api/package/Patrol/bots/Patrol/" + program, home / program);
    environment.insert({{"SERVER_URL", server.url()}, {"SERVER_SECRET", ""}});
    bot.emplace(os::Command{.arguments = {(home / program).string()}, .environment = environment});
  }

  void SetUp() override { std::filesystem::create_directory(home); }

  Scratch scratch;
  std::filesystem::path home = scratch.path() / "Home";
};

TEST_F(ProgramTest, TheIdentityIsTheManifestsAndThenTheBooters) {
  scratch.write("Home/Patrol.json", R"({"name": "Not this one", "version": "0"})");
  scratch.write("Home/Home.json", R"({"name": "Sentry", "version": "2", "authors": ["Åse"],
      "gameTypes": ["melee"], "initialPosition": "50, 60"})");
  start_copy({{"BOT_VERSION", "3"}});
  const nlohmann::json handshake = server.greet();
  EXPECT_EQ(handshake["name"], "Sentry");
  EXPECT_EQ(handshake["version"], "3");
  EXPECT_EQ(handshake["authors"][0], "Åse");
  EXPECT_EQ(handshake["gameTypes"][0], "melee");
  EXPECT_EQ(handshake["initialPosition"]["y"], 60);
  server.socket().close();
  expect_exit(4, "Lost the server");
}

TEST_F(ProgramTest, TheManifestMayBeNamedAfterTheProgram) {
  scratch.write("Home/Patrol.json", R"({"name": "Loose", "version": "1", "authors": ["A"]})");
  start_copy();
  EXPECT_EQ(server.greet()["name"], "Loose");
}

TEST_F(ProgramTest, AMissingManifestIsNamed) {
  start_copy();
  expect_exit(2, "Patrol.json is missing");
}

TEST_F(ProgramTest, ABrokenManifestIsNamedWithItsFault) {
  scratch.write("Home/Home.json", R"({"name": "Sentry"})");
  start_copy();
  expect_exit(2, R"("version" is missing)");
  EXPECT_THAT(bot->errors(), testing::HasSubstr("Home.json"));
}

}  // namespace
}  // namespace epicycle
