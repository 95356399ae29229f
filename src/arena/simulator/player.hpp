// The interface through which a battle drives a bot, and the grouping of bots into sides.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "api/game/shot_note.hpp"
#include "arena/simulator/score.hpp"
#include "epicycle/identity.hpp"
#include "epicycle/intent.hpp"
#include "epicycle/tick.hpp"

namespace epicycle::arena {

/// Whether a hosted bot is keeping up with its battle, as of the last tick that it was sent.
struct Conduct {
  /// Whether the bot left the tick before that one unanswered.
  bool has_skipped = false;
  /// How the bot's program left, such as `left the battle (exit code 1)`. It is empty until then.
  std::string departure{};
};

/// A bot as a battle drives it, whether it runs in this process or behind a socket. One thread
/// makes all the calls. A player that cannot go on reports that in its `status`, and its tank stays
/// in the battle.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  virtual void start_game(const Game& game) = 0;

  /// Announces a round, before its first tick. Bots that died in the last round are told too.
  virtual void start_round(int /*round*/) {}

  /// Sends the bot a tick. Every player has its tick before any is asked for an intent, so bots in
  /// other processes think at the same time. A bot's last tick of a round is the one on which it
  /// dies.
  virtual void send(const Tick& tick) = 0;

  /// Waits for the bot to answer the last tick. The bot may still amend that answer until
  /// `receive`, while the battle waits for the other players.
  virtual void await() {}

  /// Returns the bot's intent for the last tick, and waits for it if need be. A bot that skips the
  /// turn repeats its last orders. This is not called once the bot is dead or the round is over,
  /// and a drawn round can be over although `ends_round(tick)` is false.
  virtual Intent receive() = 0;

  /// Lets the bot do the work that it has put off. It is called once every player's intent has been
  /// received.
  virtual void spare_time() {}

  /// Announces the end of a round. `score` is this bot's own total over all rounds so far.
  virtual void end_round(int /*round*/, int /*turn*/, const Score& /*score*/) {}
  virtual void end_game(int /*rounds*/, const Score& /*score*/) {}

  [[nodiscard]] virtual RunStatus status() const { return {}; }

  /// Returns the bot's current colours, or null if it has none.
  [[nodiscard]] virtual const Colors* colors() const { return nullptr; }

  /// Returns the bot's current conduct, or null if it can neither skip a turn nor leave.
  [[nodiscard]] virtual const Conduct* conduct() const { return nullptr; }

  /// Returns how the bot aimed the last shot that it ordered, or null if it does not say.
  [[nodiscard]] virtual const ShotNote* last_shot() const { return nullptr; }
};

/// One bot of a side.
struct Member {
  std::string name{};
  std::string version{};
  bool is_droid = false;
  std::unique_ptr<Player> player{};
};

/// One side of a battle: a lone bot, or a team if it has several members. Bots get their ids from 1
/// upwards, in the order of the sides and then of their members.
struct Side {
  std::string name{};
  std::string version{};
  std::vector<Member> members{};
};

}  // namespace epicycle::arena
