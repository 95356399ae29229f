// The bot's side of the protocol, kept apart from the socket so that it can be tested as text.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <boost/circular_buffer.hpp>

#include "api/client/game_log.hpp"
#include "api/client/round_notices.hpp"
#include "api/game/tick_time.hpp"
#include "api/protocol/faults.hpp"
#include "api/protocol/messages.hpp"
#include "epicycle/client.hpp"

namespace epicycle::client {

/// A Session takes one server's messages, calls the bot, and produces the replies.
class Session {
 public:
  Session(Bot& bot, const ClientOptions& options) : bot_(bot), options_(options) {}

  /// Handles one message from the server. The bot plays every tick, but only the newest gets a
  /// reply.
  void take(std::string_view text);

  /// Returns the next message to send, if any. Call it only after taking all that has arrived: an
  /// intent carries no turn number, so the server would apply the answer to an old tick on a later
  /// turn.
  std::optional<std::string> next_reply();

  /// Calls the bot's `on_spare_time` if the last reply was an intent. Call it after sending a
  /// reply.
  void use_spare_time();

  /// Tells the bot that the connection has ended, if it was told that it had begun.
  void end(const std::string& reason);

  /// Returns whether the bot has asked to leave. Later messages are then ignored.
  [[nodiscard]] bool is_leaving() const { return is_leaving_; }

  /// Returns whether the server has sent its handshake.
  [[nodiscard]] bool has_joined() const { return has_joined_; }

  /// Returns `text` made safe for the log: one line of bounded length, with our secret masked.
  [[nodiscard]] std::string printable(std::string_view text) const;

 private:
  /// GameState is all that the session remembers for the length of one game.
  struct GameState {
    Game game;
    GameLog log;
    RoundNotices rounds{};
    /// The colours of the last intent that set any.
    std::optional<Colors> colors{};
    /// The kinds of mistake that have been reported, since each is reported only once a game.
    std::set<std::string_view> reported_fault_kinds{};
    /// The bot's standard output, which waits here for the next intent that is sent.
    std::string unsent_out{};
    /// The bot's error output, which waits here for the next intent that is sent.
    std::string unsent_err{};
    /// This is true until the server has been told that the bot is ready.
    bool is_ready_pending = true;
    /// The answer to the newest tick, until it is sent.
    std::optional<Intent> pending_intent{};
    /// The round that `pending_intent` belongs to.
    int pending_round = 0;
    /// This is true from the sending of an intent until the bot's `on_spare_time` is called.
    bool has_spare_time = false;
    std::optional<TickTime> newest_tick{};
    /// The orders that were sent for the newest tick. They are sent again if that tick comes again.
    std::optional<Intent> newest_orders{};
    /// The round and turn at which the server last said that a round had ended.
    std::optional<TickTime> round_end{};
    /// The texts of the last few ticks, by which a repeated tick is recognised. The round and turn
    /// alone would not do, since a tick with a false number would then hide the true one.
    boost::circular_buffer<std::string> recent_ticks =
        boost::circular_buffer<std::string>(TickTime::max_overtaking_turns + 1);
  };

  void handle(const protocol::ServerHandshake& handshake);
  void handle(Game game);
  void handle(Tick tick);
  void handle(const protocol::SkippedTurn& skipped);
  void handle(const protocol::RoundEnded& ended);
  void handle(const protocol::GameEnded& ended);
  void handle(const protocol::GameAborted& aborted);
  // This message can arrive out of order, so the start of a round is taken from the ticks instead.
  static void handle(const protocol::RoundStarted& /*started*/) {}
  static void handle(const protocol::Unknown& /*unknown*/) {}

  /// Returns whether a tick with exactly this text has just been played, and so is to be skipped:
  /// the bot would count its events twice. If it is the newest tick, its orders are sent again.
  bool handle_if_repeated(TickTime time, std::string_view text);
  /// Returns whether a tick from `time` is slightly older than the newest, and so gets no reply.
  [[nodiscard]] bool is_overtaken(TickTime time) const;
  /// Reports each kind of mistake once a game, in the log and in the GUI's console.
  void report(const protocol::Faults& faults);
  void trace(const char* verb, std::string_view message) const;

  Bot& bot_;
  const ClientOptions& options_;
  bool has_joined_ = false;
  bool is_leaving_ = false;
  int behavior_version_ = 1;
  std::optional<std::string> pending_handshake_;
  /// The state of the current game, which is empty between games.
  std::optional<GameState> state_;
};

}  // namespace epicycle::client
