#include "arena/recording/round.hpp"

#include <algorithm>
#include <utility>

namespace epicycle::arena {
namespace {

void add_bot(Round& round, protocol::observer::SeenBot bot, const protocol::observer::Turn& turn) {
  std::vector<Pose>& poses = round.poses[bot.id];
  if (!poses.empty() && poses.back().turn == round.last_turn) return;
  const BotState& state = bot.state;
  poses.push_back({state, round.last_turn, state.gun_direction, state.radar_direction,
                   state.radar_sweep, state.energy,
                   std::ranges::count(turn.wall_hitters, bot.id) > 0,
                   std::ranges::count(turn.colliders, bot.id) > 0});
  round.bytes += sizeof(Pose) + round.log.add(round.last_turn, bot);
  if (bot.drawing.empty()) return;
  round.bytes += sizeof(Drawing) + bot.drawing.size();
  round.drawings.push_back({round.last_turn, bot.id, std::move(bot.drawing)});
}

void add_bullet(Round& round, const Bullet& bullet) {
  const Sighting now{round.last_turn, bullet.position};
  const auto [entry, is_new] =
      round.bullets.try_emplace(bullet.id, Trajectory{bullet.owner, bullet.power, now});
  entry->second.last = now;
  // The factor allows for the map's node and for the JSON that is made from the bullet.
  if (is_new) round.bytes += 4 * sizeof(Trajectory);
}

void add_shot(Round& round, Bullet bullet, const std::map<int, ShotNote>& notes) {
  bullet.power = std::clamp(bullet.power, rules::min_power, rules::max_power);
  const auto [entry, is_new] =
      round.shots.try_emplace(bullet.id, FiredShot{bullet, round.last_turn});
  if (!is_new) return;
  ++round.shot_counts[bullet.owner].shots;
  // The factor allows for the shot's explanation and for the JSON that is made from it.
  round.bytes += 16 * sizeof(FiredShot);
  const auto note = notes.find(bullet.id);
  if (note == notes.end()) return;
  entry->second.note = note->second;
  for (const GunAim& aim : note->second.aims) round.bytes += 4 * sizeof(GunAim) + aim.gun.size();
}

/// Records how a shot ended, and returns the shot, or null if its firing is not in the recording or
/// it has a greater fate already. A bullet can meet another and hit a bot on the same turn, and
/// then the fate that comes later in the enum counts.
FiredShot* end_shot(Round& round, const Bullet& bullet, FiredShot::Fate fate, BotId met) {
  const auto entry = round.shots.find(bullet.id);
  if (entry == round.shots.end() || fate < entry->second.fate) return nullptr;
  FiredShot& shot = entry->second;
  if (std::exchange(shot.fate, fate) != fate) shot.met.clear();
  shot.end_turn = round.last_turn;
  if (fate != FiredShot::Fate::hit_wall) shot.met.push_back(met);
  return &shot;
}

void shoot_down(Round& round, const Bullet& bullet, BotId other_owner, const Participants& bots) {
  FiredShot* shot = end_shot(round, bullet, FiredShot::Fate::shot_down, other_owner);
  if (shot != nullptr && are_enemies(bots, bullet.owner, other_owner))
    shot->effect.blocked_enemy = true;
}

void add_hit(Round& round, const BulletHit& hit, const Participants& bots) {
  const Bullet& bullet = hit.bullet;
  add_bullet(round, bullet);
  round.hits.push_back(
      {{round.last_turn, bullet.position}, bullet.id, bullet.owner, hit.victim, hit.damage});
  FiredShot* shot = end_shot(round, bullet, FiredShot::Fate::hit_bot, hit.victim);
  if (shot == nullptr || !are_enemies(bots, shot->bullet.owner, hit.victim)) return;
  if (!std::exchange(shot->effect.hit_enemy, true)) ++round.shot_counts[shot->bullet.owner].hits;
}

}  // namespace

bool are_enemies(const Participants& bots, BotId one, BotId other) {
  const auto team_of = [&](BotId id) { return bots.contains(id) ? bots.at(id).team_id : 0; };
  return one != other && (team_of(one) == 0 || team_of(one) != team_of(other));
}

void add_turn(Round& round, protocol::observer::Turn turn, const Participants& bots) {
  round.last_turn = turn.turn;
  std::erase_if(turn.bots, [&](const auto& bot) { return !bots.contains(bot.id); });
  // The server sends a turn's events in no fixed order, but it applies the hits of older bullets
  // first.
  std::ranges::sort(turn.events.hits, {},
                    [](const BulletHit& hit) { return std::pair(hit.bullet.id, hit.victim); });
  round.energy.add_turn(turn);
  for (auto& bot : turn.bots) add_bot(round, std::move(bot), turn);
  for (const Bullet& bullet : turn.bullets) add_bullet(round, bullet);

  const Events& events = turn.events;
  for (const Bullet& shot : events.shots) {
    if (bots.contains(shot.owner)) add_shot(round, shot, turn.notes);
  }
  for (const Bullet& miss : events.misses) end_shot(round, miss, FiredShot::Fate::hit_wall, 0);
  for (const auto& [bullet, other] : events.clashes) {
    round.clashes.push_back({turn.turn, bullet.position / 2 + other.position / 2});
    shoot_down(round, bullet, other.owner, bots);
    shoot_down(round, other, bullet.owner, bots);
  }
  for (const BulletHit& hit : events.hits) add_hit(round, hit, bots);
  round.bytes += (events.hits.size() + events.clashes.size()) * sizeof(Hit);
}

}  // namespace epicycle::arena
