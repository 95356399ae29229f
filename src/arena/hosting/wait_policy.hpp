#pragma once

#include <array>
#include <chrono>
#include <cstddef>

namespace epicycle::arena::hosting {

/// How long to wait for one bot. From outside, a bot that is still thinking looks like one that
/// will not answer, so the arena is patient until that has been in vain, and then hastier than the
/// server.
class WaitPolicy {
 public:
  using Duration = std::chrono::steady_clock::duration;

  explicit WaitPolicy(Duration turn_timeout) : turn_timeout_(turn_timeout) {}

  /// How long after a tick its answer is given up.
  [[nodiscard]] Duration answer_timeout() const;
  /// How long a silence shows that no further intent is on its way.
  [[nodiscard]] Duration quiet_period() const;

  void start_round() { misses_in_a_row_ = 0; }
  void note_reply(Duration took);
  /// For an answer whose time is not known, since it came while we waited for another bot.
  void note_answer() { misses_in_a_row_ = 0; }
  void note_miss();
  /// For an intent that came `gap` after another for the same tick.
  void note_surplus(Duration gap);

 private:
  Duration turn_timeout_;
  /// What may be spent on the next wait. A miss spends it all.
  Duration credit_ = std::chrono::seconds(2);
  /// A running mean.
  Duration usual_reply_ = std::chrono::milliseconds(10);
  std::array<Duration, 4> last_replies_{usual_reply_};
  std::size_t replies_ = 1;
  Duration surplus_gap_{};
  int misses_in_a_row_ = 0;
};

}  // namespace epicycle::arena::hosting
