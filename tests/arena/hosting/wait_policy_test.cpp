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
      policy.note_timed_answer(300us);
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
      policy.note_timed_answer(400ms);
    }
  }
}

TEST(WaitPolicy, ASlowBotThatFallsSilentIsSoonNotWaitedFor) {
  WaitPolicy policy(timeout);
  for (int turn = 0; turn < 100; ++turn) policy.note_timed_answer(400ms);
  for (int turn = 0; turn < 3; ++turn) policy.note_miss();
  EXPECT_LT(policy.answer_timeout(), timeout);
}

TEST(WaitPolicy, ABotIsSlowIfItsTurnsAreAndNotForAFewLongOnes) {
  WaitPolicy slow(std::chrono::milliseconds(30));
  WaitPolicy stumbling = slow;
  WaitPolicy warming_up = slow;
  for (int turn = 0; turn < 20; ++turn) {
    slow.note_timed_answer(std::chrono::milliseconds(200));
    warming_up.note_timed_answer(std::chrono::milliseconds(60));
    stumbling.note_timed_answer(std::chrono::milliseconds(turn < 3 ? 2000 : 1));
  }
  EXPECT_EQ(slow.slow_pace(), std::chrono::milliseconds(200));
  EXPECT_EQ(warming_up.slow_pace(), std::nullopt);
  EXPECT_EQ(stumbling.slow_pace(), std::nullopt);
}

WaitPolicy after_replies_of(WaitPolicy::Duration took) {
  WaitPolicy policy(timeout);
  for (int turn = 0; turn < 100; ++turn) policy.note_timed_answer(took);
  return policy;
}

TEST(WaitPolicy, OnlyAQuickBotIsPolledFor) {
  EXPECT_GT(after_replies_of(100us).polling_period(), 100us);
  EXPECT_EQ(after_replies_of(1ms).polling_period(), 0us);
}

TEST(WaitPolicy, ABotIsWokenInTimeEvenAfterItHasSkipped) {
  WaitPolicy policy = after_replies_of(6ms);
  policy.note_miss();
  EXPECT_LT(policy.wake_up_delay() + 6ms, policy.answer_timeout());
}

TEST(WaitPolicy, ABotIsWokenOnlyOnceItIsMuchLaterThanUsual) {
  EXPECT_GT(after_replies_of(20ms).wake_up_delay(), 40ms);
  EXPECT_LT(after_replies_of(300us).wake_up_delay(), timeout / 10);
}

}  // namespace
}  // namespace epicycle::arena::hosting
