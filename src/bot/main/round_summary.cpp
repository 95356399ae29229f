#include "bot/main/round_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace epicycle {
namespace {

constexpr double hardest_hit = rules::bullet_damage(rules::max_power);

// On the next turn a bullet is tested from one step ahead of where it is now to two.
bool is_about_to_kill(const Bullet& bullet, const Scan& enemy) {
  const double reach = rules::bot_radius + 2;  // The enemy may brake.
  const double step = rules::bullet_speed(bullet.power);
  const Vec2 heading = unit_vector(bullet.direction);
  const Vec2 offset = enemy.position + unit_vector(enemy.direction) * enemy.speed - bullet.position;
  const Vec2 nearest = heading * std::clamp(dot(offset, heading), step, 2 * step);
  return rules::bullet_damage(bullet.power) > enemy.energy && distance(offset, nearest) < reach;
}

}  // namespace

void RoundSummary::record(const Game& game, const Tick& tick) {
  turns_ = tick.turn;
  energy_ = tick.self.energy;
  shots_ += static_cast<int>(tick.events.shots.size());
  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == game.my_id) {
      damage_taken_ += hit.damage;
    } else if (std::ranges::count(game.teammates, hit.victim) == 0) {
      ++hits_;
      damage_done_ += hit.damage;
    }
  }
}

std::string RoundSummary::line() const {
  const std::string fate =
      energy_ < 0 ? fmt::format("died on turn {}", turns_)
                  : fmt::format("survived {} turns with {:.1f} energy", turns_, energy_);
  return fmt::format("Round {}: {}; {}", round_, fate, tally());
}

std::string RoundSummary::take_late_standing(const Game& game, const Tick& tick) {
  bool is_due =
      energy_ < hardest_hit && std::exchange(told_damage_, damage_taken_) != damage_taken_;
  for (const Scan& scan : tick.events.scans) {
    if (tick.self.enemy_count != 1 || std::ranges::count(game.teammates, scan.id) > 0) continue;
    // A wall, a ram, inactivity or a teammate may end it with no warning.
    if (scan.energy < hardest_hit && !std::exchange(has_seen_enemy_weak_, true)) is_due = true;
    for (const Bullet& bullet : tick.bullets) {
      if (is_about_to_kill(bullet, scan) && std::exchange(told_bullet_, bullet.id) != bullet.id)
        is_due = true;
    }
  }
  if (!is_due || ends_round(tick)) return "";
  return fmt::format("Round {} so far: {} turns with {:.1f} energy; {}\n", round_, turns_, energy_,
                     tally());
}

std::string RoundSummary::tally() const {
  return fmt::format("{} of {} shots hit; damage {:.0f} done, {:.0f} taken", hits_, shots_,
                     damage_done_, damage_taken_);
}

}  // namespace epicycle
