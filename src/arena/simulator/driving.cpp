// The phase of a turn that moves a tank and turns its body, gun and radar.
#include <algorithm>

#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

double limited(double rate, double limit) { return std::clamp(rate, -limit, limit); }

/// Turns the gun and the radar. Fire assist needs their directions to be equal to the last bit, so
/// the sums keep the terms that cancel, in the server's order.
void turn_gun_and_radar(BotState& self, const Intent& intent) {
  self.gun_turn_rate = limited(intent.gun_turn_rate, rules::max_gun_turn_rate);
  self.radar_turn_rate = limited(intent.radar_turn_rate, rules::max_radar_turn_rate);

  double gun = self.turn_rate + self.gun_turn_rate;
  if (intent.adjust_gun_for_body_turn) gun -= self.turn_rate;

  double radar = gun + self.radar_turn_rate;
  if (intent.adjust_radar_for_gun_turn) {
    radar -= self.gun_turn_rate;
    if (intent.adjust_gun_for_body_turn) radar += self.turn_rate;
  }
  if (intent.adjust_radar_for_body_turn) radar -= self.turn_rate;

  self.gun_direction = absolute_angle(self.gun_direction + gun);
  self.radar_direction = absolute_angle(self.radar_direction + radar);
  self.radar_sweep = radar;
}

/// Updates the edges of the radar's sweep. One edge is where the last sweep ended, which saves a
/// sine and a cosine.
void advance_sweep(Tank& tank) {
  const Vec2 old_edge = tank.before.radar_sweep >= 0 ? tank.sweep.to : tank.sweep.from;
  const Vec2 new_edge = unit_vector(tank.tick.self.radar_direction);
  tank.sweep =
      tank.tick.self.radar_sweep >= 0 ? Sweep{old_edge, new_edge} : Sweep{new_edge, old_edge};
}

void strike_wall(Tank& tank, const Field& field) {
  BotState& self = tank.tick.self;
  self.position = rules::stop_at_wall(field, tank.before.position, self.position);
  if (!tank.hit_wall_before) {
    tank.tick.events.hit_wall = true;
    tank.wall_damage = rules::wall_damage(self.speed);
    self.energy -= tank.wall_damage;
  }
  self.speed = 0;
}

}  // namespace

void drive_tank(Tank& tank, const Field& field) {
  BotState& self = tank.tick.self;
  static_cast<Motion&>(self) = rules::drive(self, tank.intent.target_speed, tank.intent.turn_rate);
  self.turn_rate = limited(tank.intent.turn_rate, rules::max_turn_rate(self.speed));
  turn_gun_and_radar(self, tank.intent);
  advance_sweep(tank);
  if (!rules::fits(field, self.position)) strike_wall(tank, field);
}

}  // namespace epicycle::arena
