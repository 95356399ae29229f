#include "api/protocol/events.hpp"

namespace epicycle::protocol {

void fields(auto& io, Is<Scan> auto& scan) {
  io.required("scannedBotId", scan.id);
  io.required("energy", scan.energy);
  motion_fields(io, scan);
}

void fields(auto& io, Is<BulletHit> auto& hit) {
  io.required("bullet", hit.bullet);
  io.required("victimId", hit.victim);
  io.required("damage", hit.damage);
  io.required("energy", hit.victim_energy);
}

void fields(auto& io, Is<BulletClash> auto& clash) {
  io.required("bullet", clash.bullet);
  io.required("hitBullet", clash.other);
}

void fields(auto& io, Is<Collision> auto& collision) {
  io.required("victimId", collision.other);
  io.required("energy", collision.other_energy);
  position_fields(io, collision.other_position);
  io.required("rammed", collision.we_rammed);
}

namespace {

/// Adds a team message to `messages`, or skips it if it is malformed. Another bot wrote it, so a
/// fault in it must not cost us the whole tick.
void read_team_message(const Reader& event, std::vector<TeamMessage>& messages) {
  try {
    auto message = read_as<TeamMessage>(event);
    event.required("senderId", message.peer);
    messages.push_back(std::move(message));
  } catch (const MalformedMessage&) {
    return;
  }
}

void read_event(const Reader& event, Events& events) {
  const std::string type = event.type();
  if (type == "ScannedBotEvent") return fields(event, events.scans.emplace_back());
  if (type == "BulletFiredEvent") return event.required("bullet", events.shots.emplace_back());
  if (type == "BulletHitWallEvent") return event.required("bullet", events.misses.emplace_back());
  if (type == "BulletHitBotEvent") return fields(event, events.hits.emplace_back());
  if (type == "BulletHitBulletEvent") return fields(event, events.clashes.emplace_back());
  if (type == "BotHitBotEvent") return fields(event, events.collisions.emplace_back());
  if (type == "BotDeathEvent") return event.required("victimId", events.deaths.emplace_back());
  if (type == "TeamMessageEvent") return read_team_message(event, events.messages);
  if (type == "BotHitWallEvent") events.hit_wall = true;
  if (type == "WonRoundEvent") events.won_round = true;
}

}  // namespace

Events read_events(const std::vector<Reader>& list) {
  Events events;
  for (const Reader& event : list) read_event(event, events);
  return events;
}

void write_events(Writer& out, const Events& events, int turn, BotId receiver,
                  const std::function<void()>& add_to_shot) {
  using std::pair;
  const auto add = [&](const char* type, const auto&... parts) {
    out.object(pair("type", type), pair("turnNumber", turn), parts...);
  };
  for (const Scan& scan : events.scans) {
    add("ScannedBotEvent", scan, pair("scannedByBotId", receiver));
  }
  for (const Bullet& shot : events.shots)
    add("BulletFiredEvent", pair("bullet", shot), add_to_shot);
  for (const Bullet& miss : events.misses) add("BulletHitWallEvent", pair("bullet", miss));
  for (const BulletHit& hit : events.hits) add("BulletHitBotEvent", hit);
  for (const BulletClash& clash : events.clashes) add("BulletHitBulletEvent", clash);
  for (const Collision& collision : events.collisions) {
    add("BotHitBotEvent", collision, pair("botId", receiver));
  }
  for (const BotId victim : events.deaths) add("BotDeathEvent", pair("victimId", victim));
  for (const TeamMessage& message : events.messages) {
    add("TeamMessageEvent", message, pair("senderId", message.peer));
  }
  if (events.hit_wall) add("BotHitWallEvent", pair("victimId", receiver));
  if (events.won_round) add("WonRoundEvent");
}

}  // namespace epicycle::protocol
