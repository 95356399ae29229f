#include "arena/hosting/wait_policy.hpp"

#include <algorithm>

namespace epicycle::arena::hosting {
namespace {

constexpr WaitPolicy::Duration most_credit = std::chrono::seconds(10);
/// Each answer adds this much to the allowed wait. It is less than the time that each turn saves
/// over the official server, so a later skipped turn cannot make the arena slower than the server.
constexpr std::chrono::microseconds credit_per_answer{100};
/// After this many misses in a row a bot is taken to be stuck, until it answers again.
constexpr int misses_of_a_stuck_bot = 50;
/// The shortest quiet period. A thread that has just sent one intent needs about this long to be
/// scheduled again and send another.
constexpr WaitPolicy::Duration least_quiet_period = std::chrono::microseconds(500);
/// A reply is slow if it takes longer than the usual turn timeout. At this pace, a duel of 35
/// rounds lasts about a quarter of an hour.
constexpr std::chrono::milliseconds slow_reply{30};
/// A bot is called slow only after this many slow replies, and once we have waited this long for it
/// in all. On a busy machine, any Java bot is slow until it has warmed up.
constexpr int slow_replies_of_a_slow_bot = 20;
constexpr std::chrono::seconds wait_for_a_slow_bot{4};
/// A bot that usually answers within this time is polled for.
constexpr WaitPolicy::Duration quick_reply = std::chrono::microseconds(250);
/// A shorter delay would often wake a bot that is merely waiting for a core.
constexpr WaitPolicy::Duration least_wake_up_delay = std::chrono::milliseconds(2);

}  // namespace

WaitPolicy::Duration WaitPolicy::answer_timeout() const {
  if (usual_reply_ > turn_timeout_) return std::max(credit_, 2 * usual_reply_);
  if (misses_in_a_row_ >= misses_of_a_stuck_bot) return turn_timeout_ / 16;
  return std::max(credit_, std::clamp(2 * usual_reply_, turn_timeout_ / 2, turn_timeout_));
}

WaitPolicy::Duration WaitPolicy::quiet_period() const {
  const Duration longest = std::max(std::ranges::max(last_replies_), surplus_gap_);
  return std::min(std::max(2 * longest, least_quiet_period), turn_timeout_);
}

std::optional<WaitPolicy::Duration> WaitPolicy::slow_pace() const {
  // An answer whose time is unknown counts as instant here, so that a bot is never blamed for the
  // time that we spent waiting for another.
  const bool is_slow = total_reply_ >= answers_ * slow_reply &&
                       total_reply_ >= wait_for_a_slow_bot &&
                       slow_replies_ >= slow_replies_of_a_slow_bot;
  if (!is_slow) return std::nullopt;
  return total_reply_ / static_cast<Duration::rep>(replies_ - 1);
}

void WaitPolicy::note_untimed_answer() {
  misses_in_a_row_ = 0;
  ++answers_;
}

WaitPolicy::Duration WaitPolicy::polling_period() const {
  return usual_reply_ < quick_reply ? 2 * quick_reply : Duration{};
}

WaitPolicy::Duration WaitPolicy::wake_up_delay() const {
  // After a skipped turn the timeout is short, and the bot must still have time to answer.
  return std::min(std::max(3 * usual_reply_, least_wake_up_delay), answer_timeout() / 2);
}

void WaitPolicy::note_timed_answer(Duration took) {
  note_untimed_answer();
  total_reply_ += took;
  slow_replies_ += took > slow_reply ? 1 : 0;
  if (took > turn_timeout_) {
    ++late_answers_;
    late_time_ += took;
  }
  credit_ = std::min(std::max(credit_ + credit_per_answer, 2 * took), most_credit);
  // The sample is capped, so that one slow reply, as on a bot's first turn, does not mark the bot
  // as slow.
  usual_reply_ += (std::min(took, 4 * usual_reply_) - usual_reply_) / 8;
  last_replies_[replies_++ % last_replies_.size()] = took;
  surplus_gap_ -= surplus_gap_ / 16;
}

void WaitPolicy::note_miss() {
  credit_ = {};
  ++misses_in_a_row_;
  // A slow bot that has stopped answering must not hold up every turn.
  if (misses_in_a_row_ > 2) usual_reply_ = std::min(usual_reply_, turn_timeout_ / 4);
}

void WaitPolicy::note_surplus(Duration gap) { surplus_gap_ = std::max(surplus_gap_, gap); }

}  // namespace epicycle::arena::hosting
