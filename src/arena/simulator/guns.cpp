#include <algorithm>

#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

double firing_direction(const Tank& tank) {
  const BotState& self = tank.tick.self;
  const std::vector<Scan>& scans = tank.tick.events.scans;
  if (!tank.intent.fire_assist || self.gun_direction != self.radar_direction || scans.empty()) {
    return self.gun_direction;
  }
  // The server takes whichever scan heads a hash set. Going by the turn is as impartial.
  const Scan& scan = scans[static_cast<std::size_t>(tank.tick.turn) % scans.size()];
  return direction_of(scan.position - self.position);
}

/// Empties the lists but keeps their storage, so that a turn allocates nothing.
void retire(Events& events) {
  [](auto&... lists) { (lists.clear(), ...); }(events.scans, events.shots, events.misses,
                                               events.hits, events.clashes, events.collisions,
                                               events.deaths, events.messages);
  events.hit_wall = false;
  events.won_round = false;
}

}  // namespace

void work_gun(World& world, std::size_t index) {
  Tank& tank = world.tanks[index];
  BotState& self = tank.tick.self;
  const double firepower = tank.intent.firepower;
  if (self.gun_heat != 0 || !tank.enabled() || firepower < rules::min_power ||
      self.energy <= firepower) {
    self.gun_heat = std::max(self.gun_heat - world.setup.gun_cooling_rate, 0.0);
    retire(tank.tick.events);
    return;
  }
  const Bullet bullet{.id = ++world.bullets_fired,
                      .owner = tank.id,
                      .power = std::min(firepower, rules::max_power),
                      .position = self.position,
                      .direction = firing_direction(tank)};
  world.flights.push_back({.bullet = bullet,
                           .owner = index,
                           .muzzle = self.position,
                           .heading = unit_vector(bullet.direction)});
  self.gun_heat = rules::gun_heat(bullet.power);
  self.energy -= firepower;
  retire(tank.tick.events);
  tank.tick.events.shots.push_back(bullet);
}

}  // namespace epicycle::arena
