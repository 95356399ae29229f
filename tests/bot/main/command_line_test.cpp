// Commands carry --print-config even where they should fail, so that none can ever reach a server.
#include <gmock/gmock.h>

#include "bot/main/identity.hpp"
#include "support/programs.hpp"

namespace epicycle {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class CommandLineTest : public testing::Test {
 protected:
  Outcome print(const std::string& flags, const std::string& environment = "") const {
    return run_in(scratch, environment + " epicycle --print-config " + flags);
  }

  Scratch scratch;
};

TEST_F(CommandLineTest, HelpNamesEveryFlagAndSoDoesTheManual) {
  const Outcome help = print("--help");
  EXPECT_EQ(help.code, 0);
  const std::string manual = read_file(EPICYCLE_SOURCE_DIR "/docs/config.md");
  for (const char* flag : {"--url", "--secret", "--reconnect", "--timeout", "--config", "--set",
                           "--print-config", "--make-bot", "--log-level", "--help", "--version"}) {
    EXPECT_THAT(help.out, HasSubstr(flag));
    EXPECT_THAT(manual, HasSubstr(std::string("`") + flag));
  }
  EXPECT_EQ(print("-h").out, help.out);
}

TEST_F(CommandLineTest, PrintsItsVersion) {
  const Outcome version = print("--version");
  EXPECT_EQ(version.code, 0);
  EXPECT_EQ(version.out, "epicycle " + built_in_identity().version + "\n");
}

TEST_F(CommandLineTest, WithNoFileIsTheDefaultProfile) {
  // Only a config.json beside the program counts, not one in the working directory.
  scratch.write("config.json", R"({"radar": {"mode": "lock"}})");
  const Outcome outcome = print("");
  EXPECT_EQ(outcome.code, 0);
  EXPECT_EQ(outcome.out, read_file(EPICYCLE_SOURCE_DIR "/config/default.json"));
  EXPECT_EQ(outcome.err, "");
}

TEST_F(CommandLineTest, AFlagBeatsTheEnvironmentWhichBeatsTheFile) {
  scratch.write("my.json", R"({"server": {"url": "file"}, "log": {"level": "warn"}})");
  const auto url = [&](const std::string& flags, const std::string& environment) {
    return print("--config my.json " + flags, environment).json()["server"]["url"];
  };
  EXPECT_EQ(url("", ""), "file");
  EXPECT_EQ(url("", "SERVER_URL="), "file");
  EXPECT_EQ(url("", "SERVER_URL=environment"), "environment");
  EXPECT_EQ(url("--set server.url=a=b", "SERVER_URL=environment"), "a=b");
  EXPECT_EQ(url("--url flag --set server.url=set", "SERVER_URL=environment"), "flag");
  EXPECT_EQ(url("--url first --url=last", ""), "last");
  EXPECT_EQ(print("--config my.json").json()["log"]["level"], "warn");
  EXPECT_EQ(print("--config my.json --log-level debug").json()["log"]["level"], "debug");
}

TEST_F(CommandLineTest, ReadsOneFileAndPrefersTheFlagToTheVariable) {
  scratch.write("a.json", R"({"radar": {"mode": "lock"}})");
  scratch.write("b.json", "{}");
  EXPECT_EQ(print("", "EPICYCLE_CONFIG=a.json").json()["radar"]["mode"], "lock");
  EXPECT_EQ(print("--config b.json", "EPICYCLE_CONFIG=a.json").json(), print("").json());
  EXPECT_EQ(print("", "EPICYCLE_CONFIG=").json(), print("").json());
}

TEST_F(CommandLineTest, SetRepeatsAndItsResultLoadsAgainUnchanged) {
  scratch.write("my.json", R"({"radar": {"mode": "lock"}, "gun": {"mode": "linear"}})");
  const Outcome first = print(
      "--set radar.mode=auto --config my.json --set movement.preferred_distance=321.5 "
      "--set=radar.mode=spin");
  EXPECT_EQ(first.json()["radar"]["mode"], "spin");
  EXPECT_EQ(first.json()["gun"]["mode"], "linear");
  EXPECT_EQ(first.json()["movement"]["preferred_distance"], 321.5);
  scratch.write("again.json", first.out);
  EXPECT_EQ(print("--config again.json").out, first.out);
}

TEST_F(CommandLineTest, AMistakeGivesOneLineAndExitCode2) {
  scratch.write("utf16.json", std::string("\xFF\xFE{\0}\0", 6));
  scratch.write("broken.json", "{\n\"radar\": {\"mode\": spin}}");
  const std::pair<const char*, const char*> cases[] = {
      {"--confg my.json", "unknown flag --confg"},
      {"my.json", "needs a flag"},
      {"--config", "--config"},
      {"--config absent.json", "absent.json: No such file"},
      {"--config broken.json", "broken.json: line 2: syntax error"},
      {"--config utf16.json", "PowerShell; save it as UTF-8"},
      {"--set radar.mode", "KEY=VALUE"},
      {"--set radar.mod=spin", "did you mean \"radar.mode\""},
      {"--set movement.preferred_distance=-1", "must be a number from"},
      {"--timeout 0", "--timeout takes seconds"},
      {"--timeout 5s", "--timeout takes seconds"},
      {"--timeout nan", "--timeout takes seconds"},
      {"--timeout 1e9", "--timeout takes seconds"},
      {"--log-level loud", "must be one of \"trace\""},
  };
  for (const auto& [flags, cause] : cases) {
    const Outcome outcome = print(flags);
    EXPECT_EQ(outcome.code, 2) << flags;
    EXPECT_EQ(outcome.out, "") << flags;
    EXPECT_THAT(outcome.err, AllOf(HasSubstr(cause), testing::StartsWith("epicycle: ")));
    EXPECT_EQ(outcome.err.find('\n'), outcome.err.size() - 1);
  }
}

TEST_F(CommandLineTest, NeverShowsTheSecret) {
  for (const char* flags :
       {"", "--secret hunter2", "--set server.secret=hunter2", "--secrt hunter2", "--secrt=hunter2",
        "-shunter2", "--secret my hunter2", "--set server.secret:hunter2",
        "--set server.secret hunter2", "--set secret=hunter2", "--set server=hunter2",
        "--timeout hunter2"}) {
    const Outcome outcome = print(flags, "SERVER_SECRET=hunter2");
    EXPECT_THAT(outcome.out + outcome.err, AllOf(Not(""), Not(HasSubstr("hunter2")))) << flags;
  }
}

TEST_F(CommandLineTest, OutputThatCannotBeWrittenGivesExitCode1) {
  NEEDS_POSIX("shell");
  const Outcome outcome = shell(scratch, "epicycle --print-config >&-");
  EXPECT_EQ(outcome.code, 1);
  EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
}

}  // namespace
}  // namespace epicycle
