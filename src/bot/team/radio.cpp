#include "bot/team/radio.hpp"

#include <algorithm>
#include <string>

#include "bot/tracking/plausible.hpp"

namespace epicycle {
namespace {

constexpr std::string_view message_type = "epicycle.Update";
constexpr int oldest_update = 8;

}  // namespace

std::vector<TeamUpdate> Radio::listen(const Tick& tick) const {
  std::vector<TeamUpdate> updates;
  for (const TeamMessage& message : tick.events.messages) {
    if (std::ranges::count(game_.teammates, message.peer) == 0) continue;
    std::optional<TeamUpdate> update = decode_update(message.text);
    if (!update || !is_believable(*update, tick)) continue;
    update->sender = message.peer;
    std::erase_if(update->tick.events.scans,
                  [&](const Scan& scan) { return scan.id == game_.my_id; });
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

std::vector<TeamMessage> Radio::send(const TeamUpdate& update) {
  return {{.type = std::string(message_type), .text = encode_update(update)}};
}

}  // namespace epicycle
