#pragma once

#include <utility>
#include <vector>

#include "epicycle/tick.hpp"
#include "team/report.hpp"

namespace epicycle {

/// Sends our reports and sifts those that arrive. It lasts for a game.
class Radio {
 public:
  explicit Radio(Game game) : game_(std::move(game)) {}

  /// The tick's reports that are from a teammate, fresh and believable, oldest first.
  std::vector<Report> listen(const Tick& tick);

  /// The messages that carry `report` to those who understand it.
  std::vector<TeamMessage> send(const Report& report) const;

 private:
  bool is_believable(const Report& report, const Tick& tick) const;

  Game game_;
  /// The teammates that have sent a report, and so are Epicycles.
  std::vector<BotId> kin_;
};

}  // namespace epicycle
