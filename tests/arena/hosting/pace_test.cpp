#include "arena/hosting/pace.hpp"

#include <gtest/gtest.h>

namespace epicycle::arena::remote {
namespace {

using namespace std::chrono_literals;

constexpr Pace::Duration timeout = 30ms;

/// How long the arena waits in vain over 3,000 turns, of which a bot skips each `nth`.
Pace::Duration wasted_on_skipping_each(int nth) {
  Pace pace(timeout);
  Pace::Duration wasted{};
  for (int turn = 1; turn <= 3000; ++turn) {
    if (turn % nth != 0) {
      pace.note_reply(300us);
      continue;
    }
    wasted += pace.patience();
    pace.note_miss();
  }
  return wasted;
}

TEST(Pace, ABotThatSkipsOftenCostsLessThanOnTheServer) {
  for (const int nth : {1, 2, 3, 10})
    EXPECT_LT(wasted_on_skipping_each(nth), 3000 / nth * timeout) << nth;
}

TEST(Pace, ASlowBotIsWaitedForEvenAfterItHasSkipped) {
  Pace pace(timeout);
  for (int turn = 1; turn <= 200; ++turn) {
    ASSERT_GT(pace.patience(), 400ms) << turn;
    if (turn % 50 == 0) {
      pace.note_miss();
    } else {
      pace.note_reply(400ms);
    }
  }
}

TEST(Pace, ASlowBotThatFallsSilentIsSoonNotWaitedFor) {
  Pace pace(timeout);
  for (int turn = 0; turn < 100; ++turn) pace.note_reply(400ms);
  for (int turn = 0; turn < 3; ++turn) pace.note_miss();
  EXPECT_LT(pace.patience(), timeout);
}

}  // namespace
}  // namespace epicycle::arena::remote
