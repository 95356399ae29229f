#include "bot/tracking/plausible.hpp"

#include <algorithm>
#include <cmath>

namespace epicycle {
namespace {

// These limits are generous, so that a server that bends the rules a little is still played.
constexpr double field_margin = 100;
constexpr double speed_margin = 0.5;
constexpr double most_energy = 1e6;
constexpr double most_degrees = 1e4;
constexpr int highest_count = 100'000'000;

// Rounds and turns are added and subtracted, which must not overflow.
bool is_count(int number) { return number >= 0 && number < highest_count; }

bool is_near(const Field& field, Vec2 position) {
  return position.x > -field_margin && position.x < field.width + field_margin &&
         position.y > -field_margin && position.y < field.height + field_margin;
}

}  // namespace

bool is_plausible(const Tick& tick, const Field& field) {
  const auto bot = [&](const auto& state) {
    return is_near(field, state.position) && std::abs(state.direction) < most_degrees &&
           std::abs(state.speed) < rules::max_speed + speed_margin &&
           std::abs(state.energy) < most_energy;
  };
  const auto bullet = [&](const Bullet& shot) {
    return is_near(field, shot.position) && std::abs(shot.direction) < most_degrees &&
           shot.power > 0 && shot.power <= rules::max_power;
  };
  const auto hit = [&](const BulletHit& event) {
    return bullet(event.bullet) && event.damage >= 0 && event.damage < most_energy;
  };
  const auto clash = [&](const BulletClash& event) {
    return bullet(event.bullet) && bullet(event.other);
  };
  const auto collision = [&](const Collision& event) {
    return is_near(field, event.other_position);
  };

  const Events& events = tick.events;
  return is_count(tick.round) && is_count(tick.turn) && events.scans.size() <= most_bots &&
         bot(tick.self) && std::abs(tick.self.gun_direction) < most_degrees &&
         std::abs(tick.self.gun_heat) < most_energy && std::ranges::all_of(events.scans, bot) &&
         std::ranges::all_of(tick.bullets, bullet) && std::ranges::all_of(events.shots, bullet) &&
         std::ranges::all_of(events.hits, hit) && std::ranges::all_of(events.clashes, clash) &&
         std::ranges::all_of(events.collisions, collision);
}

}  // namespace epicycle
