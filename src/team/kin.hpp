#pragma once

#include <utility>
#include <vector>

#include "epicycle/intent.hpp"

namespace epicycle {

/// Keeps our messages from teammates that are somebody else's bots. It lasts for a game.
///
/// The Java and .NET APIs end a bot on a message whose type is none of its classes, and no class is
/// in both, so even a greeting could kill. Epicycles know each other by sight instead: early in a
/// round each bends its heading by less than a thousandth of a degree, so that it ends in digits
/// that the others look for in their scans.
class Kin {
 public:
  explicit Kin(std::vector<BotId> teammates = {}) : strangers_(std::move(teammates)) {}

  /// Readdresses the update in `intent`, which answers `tick`, to those known to be Epicycles, and
  /// shows the sign while there are others.
  void address(const Tick& tick, Intent& intent);

 private:
  void recognise(const Tick& tick);

  std::vector<BotId> strangers_;
  std::vector<BotId> known_;
};

}  // namespace epicycle
