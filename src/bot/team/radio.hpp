#pragma once

#include <utility>
#include <vector>

#include "bot/team/update.hpp"
#include "epicycle/tick.hpp"

namespace epicycle {

/// Sends our updates and sifts those that arrive. It lasts for a game.
class Radio {
 public:
  explicit Radio(Game game) : game_(std::move(game)) {}

  /// The tick's updates that are from a teammate, fresh and believable, oldest first.
  std::vector<TeamUpdate> listen(const Tick& tick) const;

  /// One message, to all. Where a teammate may be somebody else's bot, `Recipients` readdresses it.
  static std::vector<TeamMessage> send(const TeamUpdate& update);

 private:
  bool is_believable(const TeamUpdate& update, const Tick& tick) const;

  Game game_;
};

}  // namespace epicycle
