#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "arena/player.hpp"
#include "arena/remote/guest.hpp"

namespace epicycle::arena::remote {

/// Plays a bot in another process turn by turn: each tick waits for its answer.
class RemotePlayer final : public Player {
 public:
  /// The guest must have joined.
  explicit RemotePlayer(std::unique_ptr<Guest> guest) : guest_(std::move(guest)) {}

  void start_game(const Game& game) override;
  void start_round(int round) override;
  void send(const Tick& tick) override;
  Intent receive() override;
  void end_round(int round, int turn, const Score& score) override;
  void end_game(int rounds, const Score& score) override;

  /// From the start of writing the last tick to the end of reading its answer.
  [[nodiscard]] Clock::duration last_reply() const { return last_reply_; }

 private:
  /// The last of the intents that have come, or that come within `pause`.
  std::optional<Intent> newest_intent(Clock::duration pause);

  std::unique_ptr<Guest> guest_;
  BotId id_ = 0;
  int turn_ = 0;
  Clock::time_point sent_at_;
  Clock::duration last_reply_{};
  /// A running mean.
  Clock::duration usual_reply_ = std::chrono::milliseconds(10);
  bool knows_it_died_ = false;
  bool answers_last_ticks_ = true;
};

}  // namespace epicycle::arena::remote
