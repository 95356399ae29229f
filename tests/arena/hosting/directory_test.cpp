#include <gmock/gmock.h>

#include "arena/hosting/boot.hpp"
#include "arena/hosting/directory.hpp"
#include "support/programs.hpp"

namespace epicycle::arena::hosting {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class DirectoryTest : public testing::Test {
 protected:
  /// Writes `NAME/NAMEextension`, and returns the directory.
  std::filesystem::path write(const std::string& name, const std::string& extension,
                              std::string_view text) {
    std::filesystem::create_directory(scratch.path() / name);
    return scratch.write(name + "/" + name + extension, text).parent_path();
  }

  static std::string output_of(const LaunchSpec& spec, std::size_t member = 0) {
    Command command = boot_command(spec, member, 5, "the-url");
    Process process(command);
    EXPECT_EQ(process.wait(patience), 0) << process.errors();
    return process.output();
  }

  Scratch scratch;
};

TEST_F(DirectoryTest, AScriptStartsInItsDirectoryWithTheBootersEnvironment) {
  write("A", ".json", R"({"name":"Åce", "version":"2", "authors":["Ann","Bo"], "homepage":null,
                          "gameTypes":["1v1"], "initialPosition":"1,2"})");
  const auto directory = write_puppet_bot(
      scratch, "A",
      "await A.json variable SERVER_URL variable BOT_BOOTED variable BOT_NAME variable BOT_VERSION "
      "variable BOT_AUTHORS variable BOT_GAME_TYPES variable BOT_INITIAL_POS variable TEAM_ID");
  EXPECT_EQ(output_of(read_directory(directory / "")),
            "the-url\ntrue\nÅce\n2\nAnn, Bo\n1v1\n1,2\nunset\n");
}

TEST_F(DirectoryTest, OnlyWindowsPrefersABatchFileAndThenACommandFile) {
  const auto launcher = [](const auto& path) {
    return read_directory(path).members.at(0).arguments.back();
  };
  write("A", ".sh", "");
  EXPECT_THAT(launcher(write("A", ".cmd", "")),
              testing::EndsWith(os::is_windows ? "A.cmd" : "A.sh"));
  EXPECT_THAT(launcher(write("A", ".bat", "")),
              testing::EndsWith(os::is_windows ? "A.bat" : "A.sh"));
}

TEST_F(DirectoryTest, AShellScriptComesBeforePythonAndThatBeforeAnExecutable) {
  NEEDS_POSIX("shell");
  const auto directory = write("A", "", "#!/bin/sh\necho bare");
  std::filesystem::permissions(directory / "A", std::filesystem::perms::owner_all);
  EXPECT_EQ(output_of(read_directory(directory)), "bare\n");
  EXPECT_EQ(output_of(read_directory(write("A", ".py", "print('python')"))), "python\n");
  write("A", ".sh", "echo shell");
  std::filesystem::permissions(directory / "A.sh", std::filesystem::perms::owner_all);
  EXPECT_EQ(output_of(read_directory(directory)), "shell\n");
}

TEST_F(DirectoryTest, WithNoLauncherThePlatformDecides) {
  const auto command = [](const auto& path) {
    const auto arguments = read_directory(path).members.at(0).arguments;
    return std::vector(arguments.begin() + (os::is_windows ? 3 : 0), arguments.end());  // cmd /d /c
  };
  EXPECT_THAT(command(write("J", ".java", "")), ElementsAre("java", "-cp", "../lib/*", "J.java"));
  EXPECT_THAT(command(write("N", ".json", R"({"name":"N","version":"1","platform":".NET 8"})")),
              ElementsAre("dotnet", "run", "-c", "Release"));
  EXPECT_THAT(command(write("P", ".json",
                            R"({"name":"P","version":"1","platform":"Python 3","base":"main"})")),
              testing::ElementsAreArray(os::is_windows ? Arguments{"python", "main.py"}
                                                       : Arguments{"env", "python3", "main.py"}));
}

TEST_F(DirectoryTest, ATeamIsMadeOfItsSiblings) {
  write_puppet_bot(scratch, "A",
                   "variable BOT_NAME variable TEAM_ID variable TEAM_NAME variable TEAM_VERSION");
  const LaunchSpec team = read_directory(
      write("T", ".json", R"({"name":"Twins", "version":"3", "teamMembers":["A","A"]})"));
  EXPECT_EQ(team.name, "Twins");
  EXPECT_EQ(output_of(team, 1), "A\n5\nTwins\n3\n");
}

TEST_F(DirectoryTest, ATeamFromTheRumbleNamesItsMembersWithTheirVersions) {
  write("My Bot", ".json", R"({"name":"My Bot", "version":"1.0"})");
  write_puppet_bot(scratch, "My Bot", "variable BOT_NAME");
  const auto team = [&](const std::string& member) {
    return read_directory(
        write("T", ".json", R"({"name":"T", "version":"1", "teamMembers":[")" + member + "\"]}"));
  };
  EXPECT_EQ(output_of(team("My Bot 1.0")), "My Bot\n");
  EXPECT_EQ(output_of(team("My Bot")), "My Bot\n");
  EXPECT_THAT([&] { team("My Bot 2.0"); },
              ThrowsMessage<std::runtime_error>(HasSubstr("is version 1.0")));
}

TEST_F(DirectoryTest, AMemberIsFoundByItsManifestWhateverItsDirectoryIsCalled) {
  const auto add_bot = [&](const std::string& directory, const std::string& version) {
    write(directory, ".json", R"({"name":"Spin Bot", "version":")" + version + "\"}");
    return write_puppet_bot(scratch, directory, "variable BOT_VERSION");
  };
  const auto team =
      write("T", ".json", R"({"name":"T", "version":"1", "teamMembers":["Spin Bot 1.0"]})");
  add_bot("Spin Bot", "2.0");
  write("Broken", ".json", "{");
  EXPECT_THAT([&] { read_directory(team); },
              ThrowsMessage<std::runtime_error>(HasSubstr("Broken.json")));
  add_bot("spinner-old", "1.0");
  EXPECT_EQ(output_of(read_directory(team)), "1.0\n");
  add_bot("spinner-copy", "1.0");
  EXPECT_THAT([&] { read_directory(team); },
              ThrowsMessage<std::runtime_error>(
                  testing::AllOf(HasSubstr("spinner-copy"), HasSubstr("spinner-old"))));
}

TEST_F(DirectoryTest, ABotThatTheGuiDownloadedGetsItsPythonOnceThatIsReady) {
  const auto bot = write_puppet_bot(scratch, "A", "variable RUMBLE_PYTHON variable PATH");
  const auto scripts = scratch.path() / ".rumble-python" / (os::is_windows ? "Scripts" : "bin");
  std::filesystem::create_directories(scripts);
  const auto python = scratch.write(scripts / (std::string("python") + os::program_suffix), "");
  EXPECT_THAT(output_of(read_directory(bot)), testing::Not(HasSubstr(".rumble-python")));
  scratch.write(".rumble-python/.rumble-ready", "");
  EXPECT_THAT(output_of(read_directory(bot)),
              testing::StartsWith(python.string() + "\n" + scripts.string()));
}

TEST_F(DirectoryTest, WhatIsNoBotSaysWhy) {
  const auto expect_refusal = [](const std::filesystem::path& path, const char* cause) {
    EXPECT_THAT([&] { read_directory(path); }, ThrowsMessage<std::runtime_error>(HasSubstr(cause)));
  };
  expect_refusal(write("A", ".txt", ""), os::is_windows ? "it needs A.cmd" : "it needs A.sh");
  expect_refusal(write("B", ".json", "{}"), R"(B.json: line 1, column 2: "name" is missing)");
  expect_refusal(write("T", ".json", R"({"name":"T","version":"1","teamMembers":["Gone"]})"),
                 "Gone is not a directory");
}

}  // namespace
}  // namespace epicycle::arena::hosting
