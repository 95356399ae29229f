#include "arena/simulator/simulator.hpp"

#include <algorithm>
#include <cmath>

#include "arena/simulator/phases.hpp"

namespace epicycle::arena {
namespace {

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

/// The dead belong to no side, so to them every living bot counts.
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
  // The server writes a team off as soon as one member is disabled.
  const auto is_written_off = [&](const Tank& tank) {
    return !tank.alive() || std::ranges::any_of(world.tanks, [&](const Tank& member) {
      return member.side == tank.side && rules::is_disabled(member.tick.self.energy);
    });
  };
  return std::ranges::none_of(world.tanks, has_living_enemy) ||
         (world.flights.empty() && std::ranges::all_of(world.tanks, is_written_off));
}

void finish_ticks(World& world) {
  for (Tank& tank : world.tanks) {
    tank.tick.round = world.round;
    tank.tick.turn = world.turn;
    tank.tick.bullets.clear();
  }
  for (const Flight& flight : world.flights) {
    world.tanks[flight.owner].tick.bullets.push_back(flight.bullet);
  }
}

}  // namespace

void start_round(World& world, std::span<const Motion> starts) {
  ++world.round;
  world.turn = world.bullets_fired = world.turns_without_hit = 0;
  world.round_over = false;
  world.flights.clear();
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
    work_gun(world, i);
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
