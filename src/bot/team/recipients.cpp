#include "bot/team/recipients.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "bot/team/update.hpp"

namespace epicycle {
namespace {

// Every version of the server takes this many messages from a bot in a turn.
constexpr std::size_t most_messages = 4;

}  // namespace

Recipients::Recipients(const std::vector<BotId>& teammates, std::vector<BotId> epicycles)
    : epicycles_(std::move(epicycles)) {
  for (const BotId id : teammates) {
    if (std::ranges::count(epicycles_, id) == 0) strangers_.push_back(id);
  }
}

void Recipients::address(const Tick& tick, Intent& intent) {
  for (const TeamMessage& message : tick.events.messages) {
    if (std::ranges::count(strangers_, message.peer) == 0 || !decode_update(message.text)) continue;
    std::erase(strangers_, message.peer);
    epicycles_.push_back(message.peer);
  }
  if (strangers_.empty() || intent.messages.empty()) return;

  // Each Epicycle needs a message of its own. If there are too many, they take turns.
  const TeamMessage update = std::move(intent.messages.front());
  intent.messages.clear();
  const std::size_t first = static_cast<std::size_t>(tick.turn) * most_messages;
  for (std::size_t i = 0; i < std::min(epicycles_.size(), most_messages); ++i) {
    intent.messages.push_back(
        {epicycles_[(first + i) % epicycles_.size()], update.type, update.text});
  }
}

}  // namespace epicycle
