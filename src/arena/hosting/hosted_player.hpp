#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/hosting/bot_connection.hpp"
#include "arena/hosting/wait_policy.hpp"
#include "arena/simulator/player.hpp"

namespace epicycle::arena::hosting {

/// Plays a bot in another process turn by turn: each tick waits for its answer, if one is coming.
class HostedPlayer final : public Player {
 public:
  /// The guest must have been asked to join. `team` has the names of its side's bots, in order.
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

  /// From the start of writing the last tick to the end of reading its answer.
  [[nodiscard]] Clock::duration last_reply() const { return last_reply_; }

 private:
  /// Makes the next intent that comes by `deadline` the orders, and returns whether one did.
  bool take_intent(Clock::time_point deadline, const Intent& earlier = protocol::server_defaults);
  bool await_answer();
  void check_for_backlog();
  /// Merges in intents until there is a silence of `pause`. Returns how many came.
  int take_surplus(Clock::duration quiet_period);
  /// Waits until the bot has read all that we have sent, if it is one that shows that.
  void let_catch_up(Clock::duration timeout);

  std::unique_ptr<BotConnection> connection_;
  Server server_;
  std::vector<std::string> team_;
  WaitPolicy wait_policy_;
  Game game_;
  /// They stand until another intent comes.
  Intent orders_;
  Colors colors_ = protocol::no_colors();

  int turn_ = 0;
  Clock::time_point sent_at_;
  Clock::duration last_reply_{};
  bool is_awaited_ = false;
  bool has_missed_ = false;
  int skipped_turns_ = 0;
  /// For how many more turns we check for a backlog.
  int watchful_turns_ = 0;
  bool is_never_silent_ = false;
  bool knows_it_died_ = false;
  bool answers_last_ticks_ = true;
};

/// Starts the entrant's programs and waits for them to join on a loopback port. They end with the
/// side, or with this process. Whatever goes wrong with one shows in its player's conduct. Any
/// thread may call this. `hosting` must outlive the side.
Side start_side(const LaunchSpec& spec, const Setup& setup, const HostOptions& host_options);

}  // namespace epicycle::arena::hosting
