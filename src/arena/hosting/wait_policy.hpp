// Decides how long the arena waits for a hosted bot's intent, and finds out which bots are slow.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace epicycle::arena::hosting {

/// The timeouts for one hosted bot, adapted to how it has answered so far. From outside, a bot that
/// is still thinking looks like one that will never answer. So the arena waits long until a wait
/// has been in vain, and from then on less long than the server would.
class WaitPolicy {
 public:
  using Duration = std::chrono::steady_clock::duration;

  explicit WaitPolicy(Duration turn_timeout) : turn_timeout_(turn_timeout) {}

  /// Returns how long after a tick the arena gives up waiting for the answer.
  [[nodiscard]] Duration answer_timeout() const;
  /// Returns how long the bot must be silent before we conclude that no further intent is coming.
  [[nodiscard]] Duration quiet_period() const;
  /// Returns how long after a tick the arena polls for the answer before it goes to sleep. Waking a
  /// sleeping core can take longer than a quick bot's whole turn. A slow bot is not polled for.
  [[nodiscard]] Duration polling_period() const;
  /// Returns how late an answer must be before the arena suspects that the bot has overslept.
  [[nodiscard]] Duration wake_up_delay() const;

  /// Returns the bot's mean reply time if it holds up the battle, and otherwise nothing. A slow bot
  /// takes longer than the usual turn timeout on average, and not because of a few long turns.
  [[nodiscard]] std::optional<Duration> slow_pace() const;

  /// Returns how many answers are known to have taken longer than the turn timeout, and how long
  /// they took in all.
  [[nodiscard]] int late_answers() const { return late_answers_; }
  [[nodiscard]] Duration late_time() const { return late_time_; }

  void start_round() { misses_in_a_row_ = 0; }
  void note_timed_answer(Duration took);
  /// Notes an answer whose reply time is unknown, because it arrived while we waited for another
  /// bot.
  void note_untimed_answer();
  void note_miss();
  /// Notes an extra intent that arrived `gap` after another for the same tick.
  void note_surplus(Duration gap);

 private:
  Duration turn_timeout_;
  /// How long the next wait may last. Each answer adds to it, and a skipped turn resets it to zero.
  Duration credit_ = std::chrono::seconds(2);
  /// A running mean of the bot's reply times.
  Duration usual_reply_ = std::chrono::milliseconds(10);
  std::array<Duration, 4> last_replies_{usual_reply_};
  std::size_t replies_ = 1;
  Duration surplus_gap_{};
  int misses_in_a_row_ = 0;
  /// The sum of the known reply times, the number of answers whether or not their time is known,
  /// and the number of replies that were slow.
  Duration total_reply_{};
  std::int64_t answers_ = 0;
  std::int64_t slow_replies_ = 0;
  int late_answers_ = 0;
  Duration late_time_{};
};

}  // namespace epicycle::arena::hosting
