#include "shield/shield.hpp"

#include <cmath>
#include <utility>

namespace epicycle {
namespace {

// Reversing from speed s gives s/2 - 1, so this is the one sidestep that the next turn undoes.
constexpr double sidestep = 2.0 / 3;

}  // namespace

Intent Shield::drive(const Scene& scene) {
  const Tick& tick = scene.tick;
  const BotState& self = tick.self;
  const double bearing = direction_of(enemy_.motion().position - self.position);
  Intent intent{.gun_turn_rate = relative_angle(bearing - self.gun_direction)};

  if (const std::optional<Parry> parry = std::exchange(parry_, std::nullopt)) {
    intent.firepower = parry->power;
    intent.target_speed = -self.speed;
    return intent;
  }
  if (self.gun_heat <= enemy_.game().gun_cooling_rate) {
    for (auto& [turn, bullet] : bullets_) {
      if (!bullet.guess && prepare(tick, bullet, intent)) return intent;
    }
  }
  // Side on, whichever way round is nearer.
  intent.turn_rate = relative_angle(2 * (bearing + 90 - self.direction)) / 2;
  return intent;
}

bool Shield::watch(const Tick& tick) {
  if (const Wave* wave = enemy_.incoming().fired()) {
    const int last_chance = tick.turn +
                            static_cast<int>(wave->turns_to(tick.self.position, tick.turn)) -
                            settings_.dodging_turns;
    bullets_.emplace(wave->turn,
                     Incoming{*wave, AimPredictor::bearings(enemy_, *wave), {}, last_chance});
  }
  for (const SeenBullet& sighting : enemy_.seen_bullets()) {
    if (const auto seen = bullets_.extract(sighting.wave.turn)) {
      aim_predictor_.confirm(seen.mapped().bearings, sighting.bullet.direction);
    }
  }
  for (const auto& [turn, bullet] : bullets_) {
    if (tick.turn < bullet.deadline) continue;
    if (bullet.guess) aim_predictor_.refute(bullet.bearings, *bullet.guess);
    return false;
  }
  return true;
}

// Steps off the bullet's line, unless we are off it already, and turns the gun to meet it.
bool Shield::prepare(const Tick& tick, Incoming& bullet, Intent& intent) {
  const BotState& self = tick.self;
  const double direction = aim_predictor_.predict(bullet.bearings);
  const Vec2 line = unit_vector(direction);
  const Vec2 heading = unit_vector(self.direction);
  const double offset = cross(line, self.position - bullet.wave.source);

  double step = std::abs(offset) > 1 ? 0 : std::copysign(sidestep, offset * cross(line, heading));
  if (!rules::fits(enemy_.game().field, self.position + heading * step)) step = -step;
  const Vec2 muzzle = self.position + heading * rules::next_speed(self.speed, step);
  const std::optional<Parry> parry =
      plan_parry(settings_, bullet.wave, direction, muzzle, tick.turn + 1);
  if (!parry || self.speed != 0) return false;

  intent.gun_turn_rate = relative_angle(parry->direction - self.gun_direction);
  if (std::abs(intent.gun_turn_rate) > rules::max_gun_turn_rate) return false;
  intent.target_speed = step;
  parry_ = parry;
  bullet.guess = direction;
  bullet.deadline = parry->meeting_turn;
  return true;
}

}  // namespace epicycle
