// The phases of a turn that fire bullets, move them, and find what they hit.
#include <algorithm>

#include "arena/simulator/contact.hpp"
#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

/// Returns the direction of a tank's shot. With fire assist, the server aims at a bot that was just
/// scanned, provided that the gun and the radar point exactly the same way.
double firing_direction(const Tank& tank) {
  const BotState& self = tank.tick.self;
  const std::vector<Scan>& scans = tank.tick.events.scans;
  if (!tank.intent.fire_assist || self.gun_direction != self.radar_direction || scans.empty()) {
    return self.gun_direction;
  }
  // Of several scans, the server takes whichever comes first in a hash set. Choosing by the turn
  // number is just as arbitrary, and can be repeated.
  const Scan& scan = scans[static_cast<std::size_t>(tank.tick.turn) % scans.size()];
  return direction_of(scan.position - self.position);
}

/// Clears the last turn's events but keeps the lists' storage, so that a turn allocates nothing.
void clear_events(Events& events) {
  [](auto&... lists) { (lists.clear(), ...); }(events.scans, events.shots, events.misses,
                                               events.hits, events.clashes, events.collisions,
                                               events.deaths, events.messages);
  events.hit_wall = false;
  events.won_round = false;
}

/// No bullet moves farther than this in a turn, so a cheap test of distance rules out most
/// collisions.
constexpr double longest_step = rules::bullet_speed(0);

void remove_spent(World& world) {
  std::erase_if(world.bullets, [](const FlyingBullet& flying) { return flying.spent; });
}

/// Returns whether a bullet can still hit something on this turn. On older servers it can even
/// after it has hit something else.
bool can_strike(const World& world, const FlyingBullet& flying) {
  return !flying.spent || !world.setup.server.bullets_have_one_outcome;
}

void advance_bullets(World& world) {
  const Field& field = world.setup.field;
  for (FlyingBullet& flying : world.bullets) {
    // The server computes the position from the muzzle. Adding up the steps would round
    // differently.
    const double speed = rules::bullet_speed(flying.bullet.power);
    ++flying.turns;
    const Vec2 at = flying.muzzle + flying.heading * (speed * flying.turns);
    flying.bullet.position = at;
    flying.tip = flying.muzzle + flying.heading * (speed * (flying.turns + 1));
    flying.spent = at.x <= 0 || at.y <= 0 || at.x >= field.width || at.y >= field.height;
    if (flying.spent) world.tanks[flying.owner].tick.events.misses.push_back(flying.bullet);
  }
}

void clash_bullets(World& world) {
  for (auto a = world.bullets.begin(); a != world.bullets.end(); ++a) {
    for (auto b = a + 1; b != world.bullets.end(); ++b) {
      if (within(a->tip, b->tip, 2 * longest_step) && can_strike(world, *a) &&
          can_strike(world, *b) &&
          segments_cross(a->bullet.position, a->tip, b->bullet.position, b->tip)) {
        world.tanks[a->owner].tick.events.clashes.push_back({a->bullet, b->bullet});
        world.tanks[b->owner].tick.events.clashes.push_back({b->bullet, a->bullet});
        a->spent = b->spent = true;
      }
    }
  }
}

void land_hit(World& world, FlyingBullet& flying, std::size_t victim_index) {
  Tank& shooter = world.tanks[flying.owner];
  Tank& victim = world.tanks[victim_index];
  double& energy = victim.tick.self.energy;
  const double damage = rules::bullet_damage(flying.bullet.power);

  Harm& harm = shooter.harm[victim_index];
  harm.bullet_damage += std::clamp(energy, 0.0, damage);
  harm.bullet_kill |= victim.alive() && energy < damage;

  energy -= damage;
  // The energy that a hit returns can save a shooter that was hit earlier in the same turn.
  if (shooter.in_play) shooter.tick.self.energy += rules::bullet_refund(flying.bullet.power);

  const BulletHit hit{flying.bullet, victim.id, damage, energy};
  shooter.tick.events.hits.push_back(hit);
  victim.tick.events.hits.push_back(hit);
  flying.spent = true;
  world.turns_without_hit = 0;
}

void hit_tanks(World& world) {
  for (FlyingBullet& flying : world.bullets) {
    for (std::size_t i = 0; i < world.tanks.size(); ++i) {
      const Vec2 centre = world.tanks[i].tick.self.position;
      if (within(flying.tip, centre, longest_step + rules::bot_radius) && i != flying.owner &&
          world.tanks[i].in_play && can_strike(world, flying) &&
          segment_touches_bot(flying.bullet.position, flying.tip, centre)) {
        land_hit(world, flying, i);
      }
    }
  }
}

}  // namespace

void fire_or_cool_gun(World& world, std::size_t index) {
  Tank& tank = world.tanks[index];
  BotState& self = tank.tick.self;
  const double firepower = tank.intent.firepower;
  if (self.gun_heat != 0 || !tank.enabled() || firepower < rules::min_power ||
      self.energy <= firepower) {
    self.gun_heat = std::max(self.gun_heat - world.setup.gun_cooling_rate, 0.0);
    clear_events(tank.tick.events);
    return;
  }
  const Bullet bullet{.id = ++world.bullets_fired,
                      .owner = tank.id,
                      .power = std::min(firepower, rules::max_power),
                      .position = self.position,
                      .direction = firing_direction(tank)};
  world.bullets.push_back({.bullet = bullet,
                           .owner = index,
                           .muzzle = self.position,
                           .heading = unit_vector(bullet.direction)});
  self.gun_heat = rules::gun_heat(bullet.power);
  self.energy -= firepower;
  clear_events(tank.tick.events);
  tank.tick.events.shots.push_back(bullet);
}

void fly_bullets(World& world) {
  advance_bullets(world);
  remove_spent(world);
  clash_bullets(world);
  hit_tanks(world);
  remove_spent(world);
}

}  // namespace epicycle::arena
