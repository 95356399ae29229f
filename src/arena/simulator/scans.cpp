// The phase of a turn in which radars scan other tanks.
#include "arena/simulator/contact.hpp"
#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

/// Returns whether a tank can scan and be scanned. One that died on this turn still can, unless the
/// server sweeps the radars after the bullets have hit.
bool is_on_field(const World& world, const Tank& tank) {
  return world.setup.server.scans_after_hits ? tank.alive() : tank.in_play;
}

/// Returns whether a tank's radar scans on this turn, which takes a move, a turn of any part, or an
/// order to rescan.
bool is_scanning(const World& world, const Tank& tank) {
  const BotState& now = tank.tick.self;
  const BotState& before = tank.before;
  return is_on_field(world, tank) && !now.is_droid &&
         (tank.intent.rescan || now.radar_direction != before.radar_direction ||
          now.position != before.position || now.direction != before.direction ||
          now.gun_direction != before.gun_direction);
}

/// Returns whether a sweep touches the bot whose centre is at `offset` from the radar.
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
