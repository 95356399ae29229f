#include "tracking/shot_detector.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace epicycle {
namespace {

constexpr double noise = 1e-6;

// Rounding can cost the server's gun one turn more than this, but never less.
int cooling_turns(double heat, double rate) {
  return static_cast<int>(std::ceil(heat / rate - noise));
}

bool touches_wall(const Field& field, Vec2 position) {
  return !rules::fits(field, position + Vec2{noise, noise}) ||
         !rules::fits(field, position - Vec2{noise, noise});
}

}  // namespace

ShotDetector::ShotDetector(Game game, BotId enemy)
    : game_(std::move(game)),
      enemy_(enemy),
      ready_turn_(cooling_turns(rules::start_gun_heat, game_.gun_cooling_rate)) {}

std::optional<Discharge> ShotDetector::update(const Tick& tick, const Scan* scan) {
  const bool collided = std::ranges::count(tick.events.collisions, enemy_, &Collision::other) > 0;
  if (collided) energy_ -= rules::collision_damage;

  const int earliest = std::max(ready_turn_, last_scan_turn_);
  std::optional<Discharge> discharge;
  if (scan != nullptr) {
    if (last_scan_) discharge = explain(*scan, tick, collided);
    last_scan_ = *scan;
    last_scan_turn_ = tick.turn;
    energy_ = scan->energy;
  }
  if (discharge) {
    last_power_ = discharge->power;
    ready_turn_ =
        earliest + 1 + cooling_turns(rules::gun_heat(last_power_), game_.gun_cooling_rate);
  }
  apply_late_changes(tick);
  return discharge;
}

std::optional<Discharge> ShotDetector::explain(const Scan& scan, const Tick& tick,
                                               bool collided) const {
  if (tick.turn <= ready_turn_) return std::nullopt;

  // A sudden stop proves nothing in this game. A collision undoes the step that reached the wall.
  const Vec2 stepped = rules::drive(*last_scan_, last_scan_->speed * rules::max_speed, 0).position;
  const bool hit_wall =
      scan.speed == 0 && touches_wall(game_.field, collided ? stepped : scan.position);
  const double drop = energy_ - scan.energy;
  const double power = hit_wall ? without_wall_damage(drop) : drop;
  if (power < rules::min_power - noise) return std::nullopt;

  // Power above the limit is paid but not fired. In a crowd, such a drop is another bot's hit.
  if (power > rules::max_power + noise && tick.self.enemy_count > 1) return std::nullopt;

  // The middle of the turns between the scans on which its gun was cool.
  const int fired = (std::max(ready_turn_, last_scan_turn_) + tick.turn - 1) / 2;
  return Discharge{fired, std::clamp(power, rules::min_power, rules::max_power)};
}

// The speed of impact is the one that the bot was about to have, which no scan shows.
double ShotDetector::without_wall_damage(double drop) const {
  const double speed = std::abs(last_scan_->speed);
  const std::array impacts{std::min(speed + 1, rules::max_speed), speed, speed - 2, speed / 2 - 1};
  for (const double usual_power : {0.0, last_power_}) {
    for (const double impact : impacts) {
      if (std::abs(drop - rules::wall_damage(impact) - usual_power) < noise) return usual_power;
    }
  }
  return drop - rules::wall_damage(impacts.front());
}

// Bullets and inactivity come after the scans of a turn, and so first show in the next scan.
void ShotDetector::apply_late_changes(const Tick& tick) {
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == enemy_) energy_ -= hit.damage;
    if (hit.bullet.owner == enemy_) energy_ += rules::bullet_refund(hit.bullet.power);
    last_hit_turn_ = tick.turn;
  }
  // In a crowd we do not see most hits, and take it that there are some.
  if (last_hit_turn_ == 0 || tick.self.enemy_count > 1) last_hit_turn_ = tick.turn;
  if (tick.turn - last_hit_turn_ > game_.max_inactivity_turns) energy_ -= rules::inactivity_damage;
}

}  // namespace epicycle
