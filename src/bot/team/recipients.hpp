// Keeps our team messages from other people's bots, which they can crash.
#pragma once

#include <vector>

#include "epicycle/intent.hpp"

namespace epicycle {

/// Knows which teammates get our updates, which are those known to be Epicycles. It lasts for a
/// game.
///
/// The Java and .NET APIs end a bot on a message whose type is none of its classes, and no class is
/// in both. So somebody else's bot is sent nothing, not even a greeting.
class Recipients {
 public:
  Recipients() = default;
  /// `epicycles` are those of the `teammates` that are known at the start.
  Recipients(const std::vector<BotId>& teammates, std::vector<BotId> epicycles);

  /// Readdresses the update in `intent`, which answers `tick`. A teammate whose own update came
  /// with that tick has shown itself to be an Epicycle, and gets ours from now on.
  void address(const Tick& tick, Intent& intent);

 private:
  std::vector<BotId> epicycles_;
  std::vector<BotId> strangers_;
};

}  // namespace epicycle
