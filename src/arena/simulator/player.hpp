// Who takes part in a battle.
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

/// A bot as the arena drives it, in this process or at the end of a socket. One thread makes all
/// the calls. A player that cannot go on says so in its conduct, and its tank stays in the battle.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  virtual void start_game(const Game& game) = 0;

  /// Goes to the dead too, before the round's first tick.
  virtual void start_round(int /*round*/) {}

  /// Hands over a tick. Every player has its tick before any is asked for an answer, so those in
  /// other processes think at the same time. A bot's last tick of a round is the one of its death.
  virtual void send(const Tick& tick) = 0;

  /// Waits for the answer to the last tick, and leaves it open to more from the bot while the
  /// others are waited for.
  virtual void await() {}

  /// The answer to the last tick, which it waits for if need be. It is not asked for once the bot
  /// is dead or the round is over, which in a draw can be so although `ends_round(tick)` is false.
  /// A bot that misses the turn repeats its last orders.
  virtual Intent receive() = 0;

  /// Once every player's answer has been received.
  virtual void spare_time() {}

  /// `score` is this bot's own, over all rounds so far.
  virtual void end_round(int /*round*/, int /*turn*/, const Score& /*score*/) {}
  virtual void end_game(int /*rounds*/, const Score& /*score*/) {}

  [[nodiscard]] virtual RunStatus status() const { return {}; }

  /// How the bot is painted just now; null if it never is.
  [[nodiscard]] virtual const Colors* colors() const { return nullptr; }

  /// How it aimed the last shot that it ordered; null if it does not say.
  [[nodiscard]] virtual const ShotNote* last_shot() const { return nullptr; }
};

struct Member {
  std::string name{};
  std::string version{};
  bool is_droid = false;
  std::unique_ptr<Player> player{};
};

/// A lone bot, or a team if it has several seats. Bots are numbered from 1, in the order of the
/// sides and then of their seats.
struct Side {
  std::string name{};
  std::string version{};
  std::vector<Member> members{};
};

}  // namespace epicycle::arena
