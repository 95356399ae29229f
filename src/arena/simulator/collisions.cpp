// The phase of a turn that handles collisions between tanks.
#include <boost/container/small_vector.hpp>

#include "arena/simulator/contact.hpp"
#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

/// One of the two tanks in a collision: its index in `World::tanks`, and whether it was driving
/// towards the other.
struct Party {
  std::size_t index;
  bool rams;
};

bool drives_towards(const BotState& self, Vec2 other) {
  const double off_course =
      std::abs(relative_angle(direction_of(other - self.position) - self.direction));
  return (self.speed > 0 && off_course < 90) || (self.speed < 0 && off_course > 90);
}

void suffer_collision(World& world, Party party, Party other) {
  Tank& tank = world.tanks[party.index];
  const bool was_alive = tank.alive();
  tank.tick.self.energy -= rules::collision_damage;
  tank.tick.self.position = tank.before.position;
  if (party.rams) tank.tick.self.speed = 0;

  Tank& opponent = world.tanks[other.index];
  opponent.tick.events.collisions.push_back({.other = tank.id,
                                             .other_energy = tank.tick.self.energy,
                                             .other_position = tank.tick.self.position,
                                             .we_rammed = other.rams});
  if (other.rams) {
    Harm& harm = opponent.harm[party.index];
    ++harm.rams;
    harm.ram_kill |= was_alive && !tank.alive();
  }
}

}  // namespace

void collide_tanks(World& world) {
  // The server finds all collisions before it moves any tank back.
  boost::container::small_vector<std::pair<Party, Party>, 8> crashes;
  for (std::size_t i = 0; i < world.tanks.size(); ++i) {
    if (!world.tanks[i].in_play) continue;
    const BotState& a = world.tanks[i].tick.self;
    for (std::size_t j = i + 1; j < world.tanks.size(); ++j) {
      const BotState& b = world.tanks[j].tick.self;
      if (world.tanks[j].in_play && within(a.position, b.position, 2 * rules::bot_radius)) {
        crashes.emplace_back(Party{i, drives_towards(a, b.position)},
                             Party{j, drives_towards(b, a.position)});
      }
    }
  }
  for (const auto& [first, second] : crashes) {
    suffer_collision(world, first, second);
    suffer_collision(world, second, first);
  }

  // A tank that stepped across a corner of the field is still outside after being pulled back from
  // one wall.
  for (Tank& tank : world.tanks) {
    Vec2& position = tank.tick.self.position;
    if (rules::fits(world.setup.field, position)) continue;
    position = rules::stop_at_wall(world.setup.field, tank.before.position, position);
  }
}

}  // namespace epicycle::arena
