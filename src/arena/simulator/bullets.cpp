#include <algorithm>

#include "arena/simulator/contact.hpp"
#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

/// The longest segment that a bullet covers in a turn; it rules out most pairs at a glance.
constexpr double longest_step = rules::bullet_speed(0);

void remove_spent(World& world) {
  std::erase_if(world.flights, [](const Flight& flight) { return flight.spent; });
}

bool can_strike(const World& world, const Flight& flight) {
  return !flight.spent || !world.setup.server.bullets_have_one_outcome;
}

void advance_bullets(World& world) {
  const Field& field = world.setup.field;
  for (Flight& flight : world.flights) {
    // From the muzzle, as on the server: summed steps would round differently.
    const double speed = rules::bullet_speed(flight.bullet.power);
    ++flight.turns;
    const Vec2 at = flight.muzzle + flight.heading * (speed * flight.turns);
    flight.bullet.position = at;
    flight.tip = flight.muzzle + flight.heading * (speed * (flight.turns + 1));
    flight.spent = at.x <= 0 || at.y <= 0 || at.x >= field.width || at.y >= field.height;
    if (flight.spent) world.tanks[flight.owner].tick.events.misses.push_back(flight.bullet);
  }
}

void clash_bullets(World& world) {
  for (auto a = world.flights.begin(); a != world.flights.end(); ++a) {
    for (auto b = a + 1; b != world.flights.end(); ++b) {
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

void land_hit(World& world, Flight& flight, std::size_t victim_index) {
  Tank& shooter = world.tanks[flight.owner];
  Tank& victim = world.tanks[victim_index];
  double& energy = victim.tick.self.energy;
  const double damage = rules::bullet_damage(flight.bullet.power);

  Harm& harm = shooter.harm[victim_index];
  harm.bullet_damage += std::clamp(energy, 0.0, damage);
  harm.bullet_kill |= victim.alive() && energy < damage;

  energy -= damage;
  // This can save a shooter that was hit earlier in the same turn.
  if (shooter.in_play) shooter.tick.self.energy += rules::bullet_refund(flight.bullet.power);

  const BulletHit hit{flight.bullet, victim.id, damage, energy};
  shooter.tick.events.hits.push_back(hit);
  victim.tick.events.hits.push_back(hit);
  flight.spent = true;
  world.turns_without_hit = 0;
}

void hit_tanks(World& world) {
  for (Flight& flight : world.flights) {
    for (std::size_t i = 0; i < world.tanks.size(); ++i) {
      const Vec2 centre = world.tanks[i].tick.self.position;
      if (within(flight.tip, centre, longest_step + rules::bot_radius) && i != flight.owner &&
          world.tanks[i].in_play && can_strike(world, flight) &&
          segment_touches_bot(flight.bullet.position, flight.tip, centre)) {
        land_hit(world, flight, i);
      }
    }
  }
}

}  // namespace

void fly_bullets(World& world) {
  advance_bullets(world);
  remove_spent(world);
  clash_bullets(world);
  hit_tanks(world);
  remove_spent(world);
}

}  // namespace epicycle::arena
