#include "arena/report/round.hpp"

#include <utility>

namespace epicycle::arena::report {
namespace {

bool are_teammates(const Participants& bots, BotId one, BotId other) {
  const auto team_of = [&](BotId id) { return bots.contains(id) ? bots.at(id).team_id : 0; };
  return team_of(one) != 0 && team_of(one) == team_of(other);
}

void add_bot(Round& round, protocol::observer::SeenBot bot) {
  std::vector<Pose>& poses = round.poses[bot.id];
  if (!poses.empty() && poses.back().turn == round.last_turn) return;
  const BotState& state = bot.state;
  poses.push_back({round.last_turn, state.position, state.direction, state.gun_direction,
                   state.radar_direction, state.radar_sweep, state.energy});
  round.bytes += sizeof(Pose);
  if (bot.drawing.empty()) return;
  round.bytes += sizeof(Drawing) + bot.drawing.size();
  round.drawings.push_back({round.last_turn, bot.id, std::move(bot.drawing)});
}

void add_bullet(Round& round, const Bullet& bullet) {
  const Sighting now{round.last_turn, bullet.position};
  const auto [entry, is_new] =
      round.bullets.try_emplace(bullet.id, Trajectory{bullet.owner, bullet.power, now});
  entry->second.last = now;
  // It is also in a tree or two.
  if (is_new) round.bytes += 4 * sizeof(Trajectory);
}

}  // namespace

void add_turn(Round& round, protocol::observer::Turn turn, const Participants& bots) {
  round.last_turn = turn.turn;
  for (auto& bot : turn.bots) {
    if (bots.contains(bot.id)) add_bot(round, std::move(bot));
  }
  for (const Bullet& bullet : turn.bullets) add_bullet(round, bullet);

  const Events& events = turn.events;
  for (const Bullet& shot : events.shots) {
    if (!bots.contains(shot.owner) || !round.fruitless.insert(shot.id).second) continue;
    ++round.tallies[shot.owner].shots;
    round.bytes += sizeof(Trajectory);
  }
  for (const BulletHit& hit : events.hits) {
    const Bullet& bullet = hit.bullet;
    add_bullet(round, bullet);
    round.hits.push_back({{turn.turn, bullet.position}, bullet.owner, hit.victim, hit.damage});
    if (round.tallies.contains(bullet.owner) && !are_teammates(bots, bullet.owner, hit.victim)) {
      round.tallies[bullet.owner].hits += static_cast<int>(round.fruitless.erase(bullet.id));
    }
  }
  for (const BulletClash& clash : events.clashes) {
    round.clashes.push_back({turn.turn, clash.bullet.position / 2 + clash.other.position / 2});
  }
  round.bytes += (events.hits.size() + events.clashes.size()) * sizeof(Hit);
}

}  // namespace epicycle::arena::report
