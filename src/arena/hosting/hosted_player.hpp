// Lets a bot in another process play in the simulator, in lockstep: the next turn starts as soon as
// the bot has answered.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/hosting/bot_connection.hpp"
#include "arena/hosting/wait_policy.hpp"
#include "arena/simulator/player.hpp"

namespace epicycle::arena::hosting {

/// A player whose bot runs in another process. After each tick it waits for the bot's intent, for
/// as long as one seems to be coming.
class HostedPlayer final : public Player {
 public:
  /// `join` must already have been called on the connection. `team` holds the names of the bots on
  /// this side, in order.
  HostedPlayer(std::unique_ptr<BotConnection> connection, const Setup& setup,
               std::vector<std::string> team = {});

  void start_game(const Game& game) override;
  void start_round(int round) override;
  void send(const Tick& tick) override;
  void await() override;
  Intent receive() override;
  void end_round(int round, int turn, const Score& score) override;
  void end_game(int rounds, const Score& score) override;
  [[nodiscard]] RunStatus status() const override;
  [[nodiscard]] const Colors* colors() const override { return &colors_; }
  [[nodiscard]] const Conduct* conduct() const override { return &conduct_; }

  /// Returns the time from the start of writing the last tick to the end of reading its answer.
  [[nodiscard]] Clock::duration last_reply() const { return last_reply_; }

 private:
  /// Takes the next intent that arrives by `deadline` as the bot's orders, and returns whether one
  /// arrived.
  bool take_intent(Clock::time_point deadline, const Intent& earlier = protocol::server_defaults);
  /// Takes the answer to the last tick if it arrives by `deadline`, and wakes the bot if need be.
  bool take_answer(Clock::time_point deadline);
  bool await_answer();
  void check_for_backlog();
  /// Merges extra intents into the orders until none has arrived for `quiet_period`, which starts
  /// at `since`, and returns how many there were.
  int take_surplus(Clock::duration quiet_period, Clock::time_point since = Clock::now());
  /// Pings the bot and waits for the pong, which shows that it has read all that we sent. A bot
  /// that has left an earlier ping unanswered is not waited for.
  void let_catch_up(Clock::duration timeout);

  std::unique_ptr<BotConnection> connection_;
  Server server_;
  std::vector<std::string> team_;
  WaitPolicy wait_policy_;
  Game game_;
  /// The bot's latest orders, which stay in force until another intent arrives.
  Intent orders_;
  Colors colors_ = protocol::no_colors();
  Conduct conduct_;

  int turn_ = 0;
  Clock::time_point sent_at_;
  Clock::duration last_reply_{};
  bool is_awaited_ = false;
  bool has_missed_ = false;
  int skipped_turns_ = 0;
  /// The number of coming turns on which we check whether the bot has fallen behind.
  int watchful_turns_ = 0;
  /// When the quiet period of this turn's check for a backlog began, if that check is unfinished.
  std::optional<Clock::time_point> caught_up_at_;
  /// Whether the bot sends intents without pause, so that waiting for it to go quiet is useless.
  bool is_never_silent_ = false;
  bool knows_it_died_ = false;
  bool answers_last_ticks_ = true;
};

/// Starts the programs of `spec`, waits for them to join on loopback ports, and returns them as a
/// side. The programs end when the side is destroyed or this process ends. A program's failure
/// shows in its player's `status`. Any thread may call this, and `host_options` must outlive the
/// side.
Side start_side(const LaunchSpec& spec, const Setup& setup, const HostOptions& host_options);

}  // namespace epicycle::arena::hosting
