#include "api/waves/shot_detector.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "api/game/cooling.hpp"
#include "api/game/damage.hpp"
#include "api/game/interpolate.hpp"

namespace epicycle {
namespace {

// A power that is inferred from energy is not exact, so this gives the fewest turns that it may be.
int least_cooling_turns(double heat, double rate) {
  return cooling_turns(heat - energy_noise, rate);
}

}  // namespace

ShotDetector::ShotDetector(Game game, BotId enemy)
    : game_(std::move(game)),
      enemy_(enemy),
      ready_turn_(least_cooling_turns(rules::start_gun_heat, game_.gun_cooling_rate)) {}

void ShotDetector::expect(std::span<const EnergyChange> changes) {
  for (const EnergyChange& change : changes) {
    if (change.affects(enemy_) && change.turn > last_scan_turn_) changes_.push_back(change);
  }
}

std::optional<Shot> ShotDetector::update(const Tick& tick, const Crossfire& crossfire) {
  const auto scan = std::ranges::find(tick.events.scans, enemy_, &Scan::id);
  if (scan == tick.events.scans.end() || tick.turn <= last_scan_turn_) return std::nullopt;
  return take_scan(*scan, tick, crossfire);
}

std::optional<Shot> ShotDetector::take_scan(const Scan& scan, const Tick& tick,
                                            const Crossfire& crossfire) {
  std::optional<Shot> shot;
  if (const auto power = last_scan_ ? power_fired(scan, tick, crossfire) : std::nullopt) {
    // The enemy fired on one of the turns between the scans on which its gun was cool.
    const int earliest = std::max(ready_turn_, last_scan_turn_);
    const int turn = (earliest + tick.turn - 1) / 2;
    const int gap = tick.turn - last_scan_turn_;
    const Motion then = interpolate(*last_scan_, scan, gap, 1.0 * (turn - last_scan_turn_) / gap);
    shot = {turn, then.position, *power, (tick.turn - 1 - earliest) / 2.0};
    last_power_ = *power;
    ready_turn_ =
        earliest + 1 + least_cooling_turns(rules::gun_heat(*power), game_.gun_cooling_rate);
  }
  last_scan_ = scan;
  last_scan_turn_ = tick.turn;
  std::erase_if(changes_, [&](const EnergyChange& change) { return change.turn <= tick.turn; });
  return shot;
}

// Returns the power of the shot that explains the enemy's energy in `scan`, if a shot does.
std::optional<double> ShotDetector::power_fired(const Scan& scan, const Tick& tick,
                                                const Crossfire& crossfire) const {
  if (tick.turn <= ready_turn_) return std::nullopt;

  // A bot may stop dead by choice, so only one that touches a wall has hit it. A collision with us
  // undoes the step that reached the wall.
  const bool collided = std::ranges::count(tick.events.collisions, enemy_, &Collision::other) > 0;
  const Vec2 stepped = rules::drive(*last_scan_, last_scan_->speed * rules::max_speed, 0).position;
  const bool hit_wall =
      scan.speed == 0 && touches_wall(game_.field, collided ? stepped : scan.position);
  const double drop =
      crossfire.unexplained(scan, last_scan_turn_, tick.turn, energy_on(tick.turn) - scan.energy);
  const double power = hit_wall ? without_wall_damage(drop) : drop;

  // The server charges a bot all the power that it orders, but caps the bullet at 3. In a melee, a
  // larger drop is more likely another bot's hit.
  const bool in_melee = tick.self.enemy_count > 1 || !game_.teammates.empty();
  if (power > rules::max_power + energy_noise && in_melee) return std::nullopt;
  if (power < rules::min_power - energy_noise) return std::nullopt;
  return std::clamp(power, rules::min_power, rules::max_power);
}

// Takes a wall's damage out of an energy drop. The speed of impact is the one that the bot was
// about to have, which no scan shows, so each is tried: with no shot, and with a shot like its
// last.
double ShotDetector::without_wall_damage(double drop) const {
  const double speed = std::abs(last_scan_->speed);
  // The bot may have been speeding up, holding its speed, braking gently, or ordered into reverse.
  // It may also have stopped by choice, just as it reached the wall.
  const double fastest = std::min(speed + 1, rules::max_speed);
  const std::array impacts{fastest, speed, speed - 2, speed / 2 - 1, 0.0};
  for (const double usual_power : {0.0, last_power_}) {
    for (const double impact : impacts) {
      if (std::abs(drop - rules::wall_damage(impact) - usual_power) < energy_noise)
        return usual_power;
    }
  }
  return drop - rules::wall_damage(fastest);
}

double ShotDetector::energy_on(int turn) const {
  double energy = last_scan_ ? last_scan_->energy : rules::start_energy;
  for (const EnergyChange& change : changes_) energy += change.turn <= turn ? change.amount : 0;
  return energy;
}

}  // namespace epicycle
