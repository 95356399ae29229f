#include "arena/simulator/play_scorer.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cmath>
#include <limits>
#include <utility>

#include "arena/simulator/contact.hpp"

namespace epicycle::arena {
namespace {

/// Returns a cheap lower bound on the distance between a shot and any simple aim at `enemy`, at
/// that enemy's range. It is negative if the enemy could drive into the shot.
double least_gap(const BotState& enemy, Vec2 muzzle, Vec2 heading, double bullet_speed) {
  const double range = distance(muzzle, enemy.position);
  // The margins allow for the angle of the lead, and for the turns between the scan and the shot.
  const double most_lead = 1.1 * range * rules::max_speed / bullet_speed + 2 * rules::max_speed;
  return distance(muzzle + heading * range, enemy.position) - most_lead;
}

}  // namespace

void PlayScorer::observe(const World& world) {
  if (std::exchange(round_, world.round) != world.round) {
    open_.clear();
    tracks_.assign(world.tanks.size(), {});
  }
  for (const Tank& tank : world.tanks) {
    const Events& events = tank.tick.events;
    if (tank.in_play) count_driving_and_scans(world, tank);
    for (const Bullet& bullet : events.shots) open_shot(world, tank, bullet);
    for (const BulletHit& hit : events.hits) {
      if (hit.bullet.owner == tank.id) count_hit(world, hit);
    }
    for (const BulletClash& clash : events.clashes) {
      std::erase_if(open_, [&](const OpenShot& shot) {
        return shot.bullet == clash.bullet.id && !shot.has_hit;
      });
    }
  }
  for (OpenShot& shot : open_) fly_virtual_bullets(world, shot);
  std::erase_if(open_, [](const OpenShot& shot) { return !shot.has_bot_ahead; });
  for (const Tank& tank : world.tanks)
    tracks_[place_of(tank.id)].update({tank.before, tank.id}, world.turn - 1);
}

void PlayScorer::count_driving_and_scans(const World& world, const Tank& tank) {
  PlayTally& tally = tally_of(tank);
  const Events& events = tank.tick.events;
  if (events.hit_wall) tally.wall_energy += tank.wall_damage;
  for (const Collision& collision : events.collisions) {
    tally.ram_energy += rules::collision_damage;
    if (!collision.we_rammed) tally.rammed_energy += rules::collision_damage;
  }
  if (tank.tick.self.is_droid) return;
  ++tally.radar_turns;
  const auto is_of_enemy = [&](const Scan& scan) { return are_enemies(world, tank.id, scan.id); };
  if (std::ranges::any_of(events.scans, is_of_enemy)) ++tally.scan_turns;
}

PlayScorer::Headings PlayScorer::aim_at(const Tank& target, const Bullet& bullet,
                                        const World& world) const {
  const Vec2 muzzle = bullet.position;
  const auto lead = [&](const TrackedBot& track) {
    const Arc path = track.arc_from(world.turn - 1, world.setup.field);
    return intercept(path, muzzle, rules::bullet_speed(bullet.power)).position();
  };
  const TrackedBot& turning = tracks_[place_of(target.id)];
  TrackedBot straight = turning;
  straight.turn_rate = 0;
  // With fire assist, the server sends the bullet straight at the scanned bot. That needs no turn
  // of the gun, so it aims head-on by a scan that is one turn newer.
  const bool is_assisted =
      std::abs(relative_angle(direction_of(target.before.position - muzzle) - bullet.direction)) <
      1e-6;
  Headings headings{is_assisted ? target.before.position : turning.position, lead(straight),
                    lead(turning)};
  for (Vec2& heading : headings) heading = unit_vector(direction_of(heading - muzzle));
  return headings;
}

// A bot does not say whom it shoots at. The target is taken to be the enemy for which one of the
// simple aims comes closest to the real one, measured across the line of fire at that enemy.
void PlayScorer::open_shot(const World& world, const Tank& shooter, const Bullet& bullet) {
  OpenShot shot{.bullet = bullet.id,
                .first_turn = world.turn,
                .shooter = &shooter,
                .muzzle = bullet.position,
                .speed = rules::bullet_speed(bullet.power)};
  const Vec2 real_heading = unit_vector(bullet.direction);
  double closest = std::numeric_limits<double>::infinity();
  // Aiming takes time, so the enemies are tried in an order that lets most of a melee be skipped.
  boost::container::small_vector<std::pair<double, const Tank*>, 16> enemies;
  for (const Tank& tank : world.tanks) {
    if (tank.in_play && tank.side != shooter.side)
      enemies.emplace_back(least_gap(tank.before, shot.muzzle, real_heading, shot.speed), &tank);
  }
  std::ranges::sort(enemies);
  for (const auto& [least, enemy] : enemies) {
    if (least >= closest) break;
    const Headings headings = aim_at(*enemy, bullet, world);
    for (const Vec2 heading : headings) {
      const double gap =
          distance(heading, real_heading) * distance(shot.muzzle, enemy->before.position);
      if (gap >= closest) continue;
      closest = gap;
      shot.target = enemy;
      shot.headings = headings;
    }
  }
  ++tally_of(shooter).shots;
  tally_of(shooter).damage_fired += rules::bullet_damage(bullet.power);
  if (shot.target == nullptr) return;
  ++tally_of(*shot.target).enemy_shots;
  open_.push_back(shot);
}

void PlayScorer::count_hit(const World& world, const BulletHit& hit) {
  const auto shot = std::ranges::find(open_, hit.bullet.id, &OpenShot::bullet);
  if (shot == open_.end() || !are_enemies(world, hit.bullet.owner, hit.victim)) return;
  PlayTally& victim = tally_of(world.tanks[place_of(hit.victim)]);
  victim.damage_taken += hit.damage;
  // On older servers a bullet can hit two bots at once.
  if (std::exchange(shot->has_hit, true)) return;
  ++tally_of(*shot->shooter).hits;
  // A shot that hits an enemy counts as taken at that enemy, whomever it seemed to be meant for.
  --tally_of(*shot->target).enemy_shots;
  ++victim.enemy_shots;
  ++victim.enemy_hits;
}

void PlayScorer::fly_virtual_bullets(const World& world, OpenShot& shot) {
  // The server tests a bullet from its position to one step beyond it.
  const double tail = shot.speed * (world.turn - shot.first_turn + 1);
  const double tip = tail + shot.speed;
  shot.has_bot_ahead = false;
  for (const Tank& tank : world.tanks) {
    const Vec2 centre = tank.tick.self.position;
    if (!tank.in_play || &tank == shot.shooter ||
        within(shot.muzzle, centre, std::max(tail - rules::bot_radius, 0.0))) {
      continue;
    }
    shot.has_bot_ahead = true;
    if (!within(shot.muzzle, centre, tip + rules::bot_radius)) continue;
    for (std::size_t aim = 0; aim < simple_aims.size(); ++aim) {
      const Vec2 heading = shot.headings[aim];
      if (shot.is_spent[aim] ||
          !segment_touches_bot(shot.muzzle + heading * tail, shot.muzzle + heading * tip, centre)) {
        continue;
      }
      shot.is_spent[aim] = true;
      if (tank.side != shot.shooter->side) ++tally_of(*shot.shooter).would_hit[aim];
    }
  }
}

}  // namespace epicycle::arena
