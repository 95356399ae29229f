#pragma once

#include <utility>
#include <vector>

#include "epicycle/tick.hpp"
#include "team/update.hpp"

namespace epicycle {

/// Sends our updates and sifts those that arrive. It lasts for a game.
class Radio {
 public:
  explicit Radio(Game game) : game_(std::move(game)) {}

  /// The tick's updates that are from a teammate, fresh and believable, oldest first.
  std::vector<TeamUpdate> listen(const Tick& tick);

  /// The messages that carry `update` to those who understand it.
  std::vector<TeamMessage> send(const TeamUpdate& update) const;

 private:
  bool is_believable(const TeamUpdate& update, const Tick& tick) const;

  Game game_;
  /// The teammates that have sent an update, and so are Epicycles.
  std::vector<BotId> kin_;
};

}  // namespace epicycle
