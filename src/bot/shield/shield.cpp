#include "bot/shield/shield.hpp"

#include <cmath>
#include <utility>

namespace epicycle {
namespace {

const Setting<int> shield_dodging_turns("shield.dodging_turns", 8, {0, 20},
                                        "A bullet that is not parried this many turns before "
                                        "impact counts as having got through the shield.");

const Setting<double> shield_sidestep(
    "shield.sidestep", 0.1, {0.01, 1},
    "How far the shield steps aside to parry. More forgives a worse guess at the aim, but misleads "
    "a gun that replays our moves.");

// Places and directions that differ by less than this differ only by rounding.
constexpr double same_place = 1e-9;
constexpr double same_direction = 1e-9;

}  // namespace

bool Shield::PreparedShot::is_in_place(const BotState& self) const {
  return distance(self.position, muzzle) < same_place &&
         std::abs(relative_angle(self.gun_direction - parry.direction)) < same_direction;
}

Intent Shield::step_aside_and_parry(const Tick& tick) {
  const BotState& self = tick.self;
  const double bearing = direction_of(enemy_.motion().position - self.position);
  Intent intent{.gun_turn_rate = relative_angle(bearing - self.gun_direction)};

  // An intent may be lost, and the one before it repeated. So each move waits for a tick that shows
  // the last one to have been made.
  if (const auto shot = std::exchange(prepared_, std::nullopt); shot && shot->is_in_place(self)) {
    intent.firepower = shot->parry.power;
    ordered_ = shot;
    return intent;
  }
  // Only from rest can a step be as small as we like. The body does not turn until it is back.
  if (std::abs(stepped_.value_or(0)) > same_place) {
    if (self.speed == 0) intent.target_speed = -*stepped_;
    return intent;
  }
  stepped_.reset();
  if (self.gun_heat <= enemy_.game().gun_cooling_rate) {
    for (const auto& [turn, bullet] : bullets_) {
      if (!bullet.is_parry_fired && prepare(tick, bullet, intent)) return intent;
    }
  }
  // An enemy that can no longer fire is finished off.
  if (enemy_.energy() < rules::min_power && bullets_.empty()) intent.firepower = rules::min_power;
  // The body stands side on to the enemy, whichever way round is nearer.
  intent.turn_rate = relative_angle(2 * (bearing + 90 - self.direction)) / 2;
  return intent;
}

void Shield::follow_bullets(const Tick& tick) {
  if (stepped_) *stepped_ += tick.self.speed;
  if (const auto shot = std::exchange(ordered_, std::nullopt); shot && !tick.events.shots.empty()) {
    if (const auto bullet = bullets_.find(shot->wave_turn); bullet != bullets_.end()) {
      bullet->second.is_parry_fired = true;
      bullet->second.deadline = shot->parry.meeting_turn;
    }
  }
  if (const LoggedWave* wave = enemy_.incoming().fired()) {
    const int arrival = tick.turn + static_cast<int>(wave->turns_to(tick.self.position, tick.turn));
    bullets_.emplace(wave->turn, Incoming{*wave, AimPredictor::inputs(enemy_, *wave), false,
                                          arrival - settings_[shield_dodging_turns]});
  }
  for (const SeenBullet& seen : enemy_.seen_bullets()) {
    if (const auto bullet = bullets_.extract(seen.wave.turn)) {
      aim_predictor_.confirm(bullet.mapped().inputs, seen.bullet.direction);
    }
  }
  std::erase_if(bullets_, [&](const auto& entry) {
    return enemy_.incoming().find_flying(entry.first) == nullptr;
  });
}

double Shield::damage_let_through(int turn) const {
  double damage = 0;
  for (const auto& [fired, bullet] : bullets_) {
    if (turn >= bullet.deadline) damage += rules::bullet_damage(bullet.wave.power);
  }
  return damage;
}

// Steps off the bullet's line, unless we are off it already, and turns the gun to meet it. Returns
// whether a parry is then ready for the next turn.
bool Shield::prepare(const Tick& tick, const Incoming& bullet, Intent& intent) {
  const BotState& self = tick.self;
  const double direction = aim_predictor_.predict(bullet.inputs);
  const Vec2 line = unit_vector(direction);
  const Vec2 heading = unit_vector(self.direction);
  const double offset = cross(line, self.position - bullet.wave.source);

  // A learning gun notices each step, and may aim to the side of the last, so we keep to one side.
  const auto is_clear = [&](double step) {
    return std::abs(offset + step * cross(line, heading)) > settings_[shield_sidestep] / 2;
  };
  double step = is_clear(0)
                    ? 0
                    : (is_clear(settings_[shield_sidestep]) ? 1 : -1) * settings_[shield_sidestep];
  if (!rules::fits(enemy_.game().field, self.position + heading * step)) step = -step;
  const Vec2 muzzle = self.position + heading * rules::next_speed(self.speed, step);
  const std::optional<Parry> parry =
      plan_parry(settings_, bullet.wave, direction, muzzle, tick.turn + 1);
  if (!parry || self.speed != 0) return false;

  intent.gun_turn_rate = relative_angle(parry->direction - self.gun_direction);
  if (std::abs(intent.gun_turn_rate) > rules::max_gun_turn_rate) return false;
  intent.target_speed = step;
  prepared_ = {bullet.wave.turn, muzzle, *parry};
  stepped_ = 0;
  return true;
}

}  // namespace epicycle
