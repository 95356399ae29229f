#include "arena/hosting/wait_policy.hpp"

#include <gtest/gtest.h>

namespace epicycle::arena::hosting {
namespace {

using namespace std::chrono_literals;

constexpr WaitPolicy::Duration timeout = 30ms;

/// Returns how long the arena waits in vain over 3,000 turns, if a bot skips every `nth` turn.
WaitPolicy::Duration wasted_on_skipping_each(int nth) {
  WaitPolicy policy(timeout);
  WaitPolicy::Duration wasted{};
  for (int turn = 1; turn <= 3000; ++turn) {
    if (turn % nth != 0) {
      policy.note_reply(300us);
      continue;
    }
    wasted += policy.answer_timeout();
    policy.note_miss();
  }
  return wasted;
}

TEST(WaitPolicy, ABotThatSkipsOftenCostsLessThanOnTheServer) {
  for (const int nth : {1, 2, 3, 10})
    EXPECT_LT(wasted_on_skipping_each(nth), 3000 / nth * timeout) << nth;
}

TEST(WaitPolicy, ASlowBotIsWaitedForEvenAfterItHasSkipped) {
  WaitPolicy policy(timeout);
  for (int turn = 1; turn <= 200; ++turn) {
    ASSERT_GT(policy.answer_timeout(), 400ms) << turn;
    if (turn % 50 == 0) {
      policy.note_miss();
    } else {
      policy.note_reply(400ms);
    }
  }
}

TEST(WaitPolicy, ASlowBotThatFallsSilentIsSoonNotWaitedFor) {
  WaitPolicy policy(timeout);
  for (int turn = 0; turn < 100; ++turn) policy.note_reply(400ms);
  for (int turn = 0; turn < 3; ++turn) policy.note_miss();
  EXPECT_LT(policy.answer_timeout(), timeout);
}

}  // namespace
}  // namespace epicycle::arena::hosting
