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

/// A bot's side of the conversation with one server: text in, text out, and no socket.
class Session {
 public:
  Session(Bot& bot, const ClientOptions& options) : bot_(bot), options_(options) {}

  /// Takes in one message. The bot plays every tick, but only the newest is owed an answer.
  void take(std::string_view text);

  /// The next message that we owe the server, if any. Ask once all that has arrived is taken in:
  /// intents carry no turn number, so the answer to an old tick would act on a later turn.
  std::optional<std::string> next_reply();

  /// Call once a reply is on its way.
  void use_spare_time();

  /// Tells the bot that the connection is over, if it was told of its start.
  void end(const std::string& reason);

  /// Whether the bot has asked to leave. Nothing more is then taken in.
  [[nodiscard]] bool is_leaving() const { return is_leaving_; }

  /// Whether the server has greeted us.
  [[nodiscard]] bool has_joined() const { return has_joined_; }

  /// Text made fit for a log: one line of bounded length, and without our secret.
  [[nodiscard]] std::string printable(std::string_view text) const;

 private:
  /// All that lasts for one game.
  struct GameState {
    Game game;
    GameLog log;
    RoundNotices rounds{};
    /// Those of the last intent that had any.
    std::optional<Colors> colors{};
    std::set<std::string_view> reported_fault_kinds{};
    std::string unsent_out{};
    std::string unsent_err{};
    bool is_ready_pending = true;
    std::optional<Intent> pending_intent{};
    int pending_round = 0;
    bool has_spare_time = false;
    std::optional<TickTime> newest_tick{};
    /// How the newest tick was answered, once it has been. If it comes again, so does the answer.
    std::optional<Intent> newest_orders{};
    std::optional<TickTime> round_end{};
    /// The hashes of the last few ticks' texts.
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
  // Ticks tell when a round begins, and this message can overtake them.
  static void handle(const protocol::RoundStarted& /*started*/) {}
  static void handle(const protocol::Unknown& /*unknown*/) {}

  /// Whether this very text came a moment ago. Such a tick is not played again, since a bot would
  /// count its events twice; if it is the newest, its orders are owed once more.
  bool handle_if_repeated(TickTime time, std::string_view text);
  [[nodiscard]] bool is_overtaken(TickTime time) const;
  /// Names each kind of fault once a game, in the log and in the GUI's console.
  void report(const protocol::Faults& faults);
  void trace(const char* verb, std::string_view message) const;

  Bot& bot_;
  const ClientOptions& options_;
  bool has_joined_ = false;
  bool is_leaving_ = false;
  int behavior_version_ = 1;
  std::optional<std::string> pending_handshake_;
  /// Empty between games.
  std::optional<GameState> state_;
};

}  // namespace epicycle::client
