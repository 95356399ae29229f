#include "arena/remote/process.hpp"

#include <poll.h>

#include <array>
#include <csignal>

#include <gtest/gtest.h>

#include "support/programs.hpp"

namespace epicycle::arena::remote {
namespace {

/// A script and its child, both deaf to SIGTERM. They hold a pipe open for as long as they live.
class StubbornFamily {
 public:
  StubbornFamily() { EXPECT_EQ(pipe(ends_.data()), 0); }

  void start_then(auto action) {
    const Process process(
        {.arguments = {"sh", "-c", "trap '' TERM; exec 3>&0; sleep 99 & echo >&3; wait"},
         .input = ends_[1]});
    char ready = 0;
    ASSERT_EQ(read(ends_[0], &ready, 1), 1);
    action();
  }

  bool dies() {
    close(ends_[1]);
    pollfd hang_up{.fd = ends_[0], .events = POLLHUP, .revents = 0};
    const bool dead = poll(&hang_up, 1, std::chrono::milliseconds(patience).count()) == 1;
    close(ends_[0]);
    return dead;
  }

 private:
  std::array<int, 2> ends_{};
};

TEST(Process, TakesItsDescendantsWithIt) {
  StubbornFamily family;
  family.start_then([] {});
  EXPECT_TRUE(family.dies());
}

TEST(ProcessDeathTest, DoesNotOutliveAKilledParent) {
  StubbornFamily family;
  EXPECT_EXIT(family.start_then([] { raise(SIGKILL); }), testing::KilledBySignal(SIGKILL), "");
  EXPECT_TRUE(family.dies());
}

TEST(Process, HasItsOwnDirectoryEnvironmentAndStreams) {
  Process process(
      {.arguments = {"sh", "-c", R"(echo "$PWD $ADDED ${HOME-unset}"; echo no >&2; exit 7)"},
       .directory = "/",
       .environment = {{"ADDED", "yes"}, {"HOME", ""}},
       .keep_output = true});
  EXPECT_EQ(process.wait(patience), 7);
  EXPECT_EQ(process.output(), "/ yes unset\n");
  EXPECT_EQ(process.errors(), "no\n");
}

}  // namespace
}  // namespace epicycle::arena::remote
