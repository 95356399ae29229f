#include "api/os/process.hpp"

#include <gmock/gmock.h>

#include "arena/hosting/socket.hpp"
#include "support/programs.hpp"

namespace epicycle::os {
namespace {

/// This fixture starts a puppet whose child ignores SIGTERM and has left its session. That child
/// holds a socket open for as long as it lives.
class StubbornProcessTree : public testing::Test {
 protected:
  void start(std::vector<std::string> command) {
    command.insert(command.end(), {puppet_program, "deaf", "stray", "deaf", "call",
                                   std::to_string(listener.port()), "hang"});
    process.emplace(Command{command});
    socket = listener.accept(patience).value();
    socket.send("welcome");
    ASSERT_TRUE(socket.ping(patience));
  }

  bool dies() { return !socket.receive(patience) && socket.has_closed(); }

  arena::hosting::Listener listener;
  arena::hosting::WebSocket socket;
  std::optional<Process> process;
};

TEST_F(StubbornProcessTree, EndsWithItsProcess) {
  start({});
  process.reset();
  EXPECT_TRUE(dies());
}

TEST_F(StubbornProcessTree, DoesNotOutliveAKilledHost) {
  start({puppet_program, "host"});
  // Only the host is killed, so that nothing but its own guard can end the other processes.
  const std::string host = std::to_string(process->id());
  run_to_success({is_windows ? std::vector<std::string>{"taskkill", "/f", "/pid", host}
                             : std::vector<std::string>{"sh", "-c", "kill -s KILL $0", host}});
  EXPECT_TRUE(dies());
}

TEST(Process, HasItsOwnDirectoryEnvironmentAndStreams) {
  const Scratch scratch;
  Process process({.arguments = {puppet_program, "save", "ADDED", "variable", "PATHEXT", "variable",
                                 "HOME", "say", "å \"b\" 名", "warn", "no", "exit", "7"},
                   .directory = scratch.path(),
                   .environment = {{"ADDED", "jä"}, {"HOME", ""}, {"PATHEXT", ""}}});
  EXPECT_EQ(process.wait(patience), 7);
  EXPECT_EQ(epicycle::read_file(scratch.path() / "ADDED"), "jä\n");
  EXPECT_EQ(process.output(), "unset\nunset\nå \"b\" 名\n");
  EXPECT_EQ(process.errors(), "no\n");
}

TEST(Process, HasVariablesWhoseCaseMattersExceptOnWindows) {
  const auto path_after_setting = [](const std::string& value) {
    return run_to_end({.arguments = {puppet_program, "variable", "PATH"},
                       .environment = {{"pAtH", value}}})
        .out;
  };
  EXPECT_EQ(path_after_setting("new"), (is_windows ? "new" : variable("PATH")) + '\n');
  EXPECT_EQ(path_after_setting(""), (is_windows ? "unset" : variable("PATH")) + '\n');
}

TEST(Process, KeepsOnlyTheEndOfWhatItWrites) {
  Process process({{puppet_program, "count", "400000"}});
  EXPECT_EQ(process.wait(5 * patience), 0);
  EXPECT_EQ(process.errors().size(), kept_stream_bytes);
  EXPECT_TRUE(process.errors().ends_with("\n399999\n400000\n"));
}

TEST(Process, ThatCannotStartIsNamed) {
  const Scratch scratch;
  for (const std::string& program :
       {std::string("no-such-program"), scratch.write("text", "not a program").string()}) {
    EXPECT_THAT([&] { Process({{program}}); }, testing::ThrowsMessage<std::runtime_error>(
                                                   testing::StartsWith("cannot run " + program)));
  }
}

}  // namespace
}  // namespace epicycle::os
