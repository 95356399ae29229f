#include <fcntl.h>
#include <sys/stat.h>

#include <csignal>

#include "api/client/client_test.hpp"

namespace epicycle {
namespace {

/// The bot's trace goes to a pipe that the test holds and never reads.
class LoggingTest : public ClientTest {
 protected:
  LoggingTest() {
    const std::string fifo = scratch.path() / "log";
    mkfifo(fifo.c_str(), S_IRUSR | S_IWUSR);
    reader = open(fifo.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    shell_line = R"(exec "$0" "$@" >')" + fifo + "'";
  }
  ~LoggingTest() override { close(reader); }

  /// Plays enough turns that their trace overflows both the pipe and the bot's own queue.
  void play_a_long_round() {
    const std::string tick = captured("TickEventForBot");
    for (int turn = 0; turn < 800; ++turn) ASSERT_EQ(server.ask(tick)["type"], "BotIntent");
  }

  Scratch scratch;
  int reader = -1;
};

TEST_F(LoggingTest, APipeThatNobodyReadsHoldsUpNeitherTurnsNorTheEnd) {
  join_a_game({"--log-level", "trace"});
  play_a_long_round();
  server.socket().close();
  expect_exit(4, "Lost the server");
}

TEST_F(LoggingTest, APipeThatIsClosedDoesNotKillIt) {
  join_a_game({"--log-level", "trace"});
  close(std::exchange(reader, -1));
  play_a_long_round();
  send_signal(*bot, SIGTERM);
  EXPECT_EQ(bot->wait(patience), 0);
  EXPECT_EQ(bot->errors(), "");
}

TEST_F(LoggingTest, ItPlaysWithNoStandardOutputAtAll) {
  shell_line = R"(exec "$0" "$@" <&- >&-)";
  join_a_game({"--log-level", "trace"});
  play_a_long_round();
}

}  // namespace
}  // namespace epicycle
