#include "team/radio.hpp"

#include <algorithm>
#include <string>

#include "tracking/plausible.hpp"

namespace epicycle {
namespace {

// The official Java API throws on a type that is not a class which it can load.
constexpr std::string_view message_type = "java.lang.String";
// Somebody else's bot gets our updates only on these first turns of a round, as a greeting.
constexpr int greeting_turns = 2;
// What every version of the server takes.
constexpr std::size_t most_messages = 4;
constexpr int oldest_update = 8;

}  // namespace

std::vector<TeamUpdate> Radio::listen(const Tick& tick) {
  std::vector<TeamUpdate> updates;
  for (const TeamMessage& message : tick.events.messages) {
    if (std::ranges::count(game_.teammates, message.peer) == 0) continue;
    std::optional<TeamUpdate> update = decode_update(message.text);
    if (!update || !is_believable(*update, tick)) continue;
    update->sender = message.peer;
    std::erase_if(update->tick.events.scans,
                  [&](const Scan& scan) { return scan.id == game_.my_id; });
    if (std::ranges::count(kin_, message.peer) == 0) kin_.push_back(message.peer);
    updates.push_back(std::move(*update));
  }
  std::ranges::sort(updates, {}, [](const TeamUpdate& update) {
    return std::pair(update.tick.turn, update.sender);
  });
  return updates;
}

bool Radio::is_believable(const TeamUpdate& update, const Tick& tick) const {
  const auto fits = [&](Vec2 point) {
    return distance(point, rules::nearest_fit(game_.field, point)) < rules::bot_radius;
  };
  return update.tick.round == tick.round && update.tick.turn < tick.turn &&
         update.tick.turn >= tick.turn - oldest_update && is_plausible(update.tick, game_.field) &&
         std::ranges::all_of(update.route.points, fits);
}

std::vector<TeamMessage> Radio::send(const TeamUpdate& update) const {
  std::vector<BotId> receivers{0};
  if (kin_.size() < game_.teammates.size() && update.tick.turn > greeting_turns) {
    // If there are too many, they take turns.
    receivers.clear();
    const std::size_t first = static_cast<std::size_t>(update.tick.turn) * most_messages;
    for (std::size_t i = 0; i < std::min(kin_.size(), most_messages); ++i) {
      receivers.push_back(kin_[(first + i) % kin_.size()]);
    }
  }
  std::vector<TeamMessage> messages;
  if (receivers.empty()) return messages;
  const std::string text = encode_update(update);
  for (const BotId receiver : receivers)
    messages.push_back({receiver, std::string(message_type), text});
  return messages;
}

}  // namespace epicycle
