#include "arena/simulator/contact.hpp"
#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

/// A bot that has died on this turn is gone only if the radars sweep after the bullets.
bool is_on_field(const World& world, const Tank& tank) {
  return world.setup.server.scans_after_hits ? tank.alive() : tank.in_play;
}

bool is_scanning(const World& world, const Tank& tank) {
  const BotState& now = tank.tick.self;
  const BotState& before = tank.before;
  return is_on_field(world, tank) && !now.is_droid &&
         (tank.intent.rescan || now.radar_direction != before.radar_direction ||
          now.position != before.position || now.direction != before.direction ||
          now.gun_direction != before.gun_direction);
}

/// `offset` leads from the radar to the other bot's centre.
bool sweep_touches(const Sweep& sweep, Vec2 offset) {
  if (!within({}, offset, rules::radar_range + rules::bot_radius)) return false;
  return (cross(sweep.from, offset) > 0 && cross(sweep.to, offset) <= 0) ||
         segment_touches_bot({}, sweep.from * rules::radar_range, offset) ||
         segment_touches_bot({}, sweep.to * rules::radar_range, offset);
}

}  // namespace

void sweep_radars(World& world) {
  for (Tank& tank : world.tanks) {
    if (!is_scanning(world, tank)) continue;
    for (const Tank& other : world.tanks) {
      const BotState& seen = other.tick.self;
      if (&other != &tank && is_on_field(world, other) &&
          sweep_touches(tank.sweep, seen.position - tank.tick.self.position)) {
        tank.tick.events.scans.push_back({seen, other.id, seen.energy});
      }
    }
  }
}

}  // namespace epicycle::arena
