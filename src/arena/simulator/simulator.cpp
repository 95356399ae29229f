#include "arena/simulator/simulator.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

int cells_along(double side) { return static_cast<int>(side) / 50; }

int cell_count(const Field& field) { return cells_along(field.width) * cells_along(field.height); }

/// Returns a random coordinate at which a bot lies wholly within the given cell.
double place_in_cell(int cell, double side, Random& random) {
  const int cell_size = static_cast<int>(side) / cells_along(side);
  return cell * cell_size + random.uniform(rules::bot_radius, cell_size - rules::bot_radius);
}

void begin_turn(Tank& tank) {
  tank.in_play = tank.alive();
  tank.before = tank.tick.self;
  tank.hit_wall_before = tank.tick.events.hit_wall;
  Intent& intent = tank.intent;
  for (double* order : {&intent.target_speed, &intent.turn_rate, &intent.gun_turn_rate,
                        &intent.radar_turn_rate, &intent.firepower}) {
    if (!std::isfinite(*order)) *order = 0;
  }
}

void deliver_messages(World& world, const Tank& sender) {
  const std::vector<TeamMessage>& messages = sender.intent.messages;
  const MessageLimits& limits = world.setup.server.messages;
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < std::min(messages.size(), limits.count); ++i) {
    const TeamMessage& message = messages[i];
    if (message.text.size() > limits.bytes_each) continue;
    bytes += message.text.size();
    if (bytes > limits.bytes_in_all) return;
    for (Tank& tank : world.tanks) {
      if (tank.side == sender.side && &tank != &sender &&
          (message.peer == 0 || message.peer == tank.id)) {
        tank.tick.events.messages.push_back({sender.id, message.type, message.text});
      }
    }
  }
}

void punish_inactivity(World& world) {
  if (world.turns_without_hit++ <= world.setup.max_inactivity_turns) return;
  for (Tank& tank : world.tanks) {
    if (tank.in_play) tank.tick.self.energy -= rules::inactivity_damage;
  }
}

/// Sets each tank's count of living enemies. A dead tank belongs to no side, so for it every living
/// bot counts.
void count_enemies(World& world) {
  for (Tank& tank : world.tanks) {
    tank.tick.self.enemy_count =
        static_cast<int>(std::ranges::count_if(world.tanks, [&](const Tank& other) {
          return other.alive() && (other.side != tank.side || !tank.alive());
        }));
  }
}

void handle_deaths(World& world) {
  const auto has_just_died = [](const Tank& tank) { return tank.in_play && !tank.alive(); };
  if (std::ranges::none_of(world.tanks, has_just_died)) return;
  count_enemies(world);
  score_deaths(world);
  if (!world.setup.server.reports_deaths) return;
  for (const Tank& victim : world.tanks) {
    if (!has_just_died(victim)) continue;
    for (Tank& tank : world.tanks) tank.tick.events.deaths.push_back(victim.id);
  }
}

bool is_round_over(const World& world) {
  const auto has_living_enemy = [](const Tank& tank) {
    return tank.alive() && tank.tick.self.enemy_count > 0;
  };
  // The server counts a whole team as out of action as soon as one member is disabled.
  const auto is_written_off = [&](const Tank& tank) {
    return !tank.alive() || std::ranges::any_of(world.tanks, [&](const Tank& member) {
      return member.side == tank.side && rules::is_disabled(member.tick.self.energy);
    });
  };
  return std::ranges::none_of(world.tanks, has_living_enemy) ||
         (world.bullets.empty() && std::ranges::all_of(world.tanks, is_written_off));
}

void finish_ticks(World& world) {
  for (Tank& tank : world.tanks) {
    tank.tick.round = world.round;
    tank.tick.turn = world.turn;
    tank.tick.bullets.clear();
  }
  for (const FlyingBullet& flying : world.bullets) {
    world.tanks[flying.owner].tick.bullets.push_back(flying.bullet);
  }
}

}  // namespace

std::size_t capacity(const Field& field) { return static_cast<std::size_t>(cell_count(field)); }

std::vector<Motion> random_starts(const Field& field, std::size_t count, Random& random) {
  if (count > capacity(field)) throw std::invalid_argument("the arena has too few starting places");
  const int columns = cells_along(field.width);
  std::vector<int> taken;
  std::vector<Motion> starts;
  while (starts.size() < count) {
    const int cell = random.below(cell_count(field));
    if (std::ranges::count(taken, cell) > 0) continue;
    taken.push_back(cell);
    starts.push_back({.position = {place_in_cell(cell % columns, field.width, random),
                                   place_in_cell(cell / columns, field.height, random)},
                      .direction = random.uniform(0, 360)});
  }
  return starts;
}

void start_round(World& world, std::span<const Motion> starts) {
  ++world.round;
  world.turn = world.bullets_fired = world.turns_without_hit = 0;
  world.round_over = false;
  world.bullets.clear();
  for (std::size_t i = 0; i < world.tanks.size(); ++i) {
    Tank& tank = world.tanks[i];
    BotState& self = tank.tick.self;
    const bool is_droid = self.is_droid;
    self = {starts[i], is_droid ? rules::droid_start_energy : rules::start_energy};
    self.gun_direction = self.radar_direction = self.direction;
    self.gun_heat = rules::start_gun_heat;
    self.is_droid = is_droid;
    self.is_debugging = world.setup.drawings;
    tank.drawing.clear();
    tank.sweep.from = tank.sweep.to = unit_vector(self.direction);
    tank.intent = {};
    tank.harm.assign(world.tanks.size(), {});
    tank.round_score = {};
  }
  count_enemies(world);
}

void play_turn(World& world) {
  ++world.turn;
  for (std::size_t i = 0; i < world.tanks.size(); ++i) {
    begin_turn(world.tanks[i]);
    fire_or_cool_gun(world, i);
  }
  for (Tank& tank : world.tanks) {
    if (!tank.enabled()) continue;
    drive_tank(tank, world.setup.field);
    deliver_messages(world, tank);
    if (world.setup.drawings && !tank.intent.debug_graphics.empty()) {
      tank.drawing = tank.intent.debug_graphics;
    }
  }
  collide_tanks(world);
  const Server& server = world.setup.server;
  if (!server.scans_after_hits) sweep_radars(world);
  fly_bullets(world);
  if (server.scans_after_hits && !server.scans_after_drain) sweep_radars(world);
  punish_inactivity(world);
  if (server.scans_after_drain) sweep_radars(world);
  handle_deaths(world);
  finish_ticks(world);
  world.round_over = is_round_over(world);
  if (world.round_over) score_round(world);
}

}  // namespace epicycle::arena
