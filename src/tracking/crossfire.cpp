#include "tracking/crossfire.hpp"

#include <cmath>

namespace epicycle {
namespace {

constexpr double same_energy = 1e-6;
// Hardly any bullet hits after this long.
constexpr int longest_flight = 70;

bool is_a_power(double energy) {
  return energy > rules::min_power - same_energy && energy < rules::max_power + same_energy;
}

}  // namespace

void Crossfire::add(BotId shooter, const FiredShot& shot) {
  std::erase_if(shots_,
                [&](const Entry& old) { return old.shot.turn < shot.turn - longest_flight; });
  shots_.push_back({shooter, shot});
}

double Crossfire::unexplained(const Scan& scan, int since, int turn, double drop) const {
  if (std::abs(drop) < same_energy) return drop;
  std::optional<double> beside_a_hit;
  for (const auto& [shooter, shot] : shots_) {
    const bool is_its_own = shooter == scan.id;
    if (!is_its_own) {
      const double speed = rules::bullet_speed(shot.power);
      const double arrival = shot.turn + distance(shot.muzzle, scan.position) / speed;
      const double slack =
          shot.doubt + (rules::bot_radius + rules::max_speed * (turn - since)) / speed;
      if (arrival < since - slack || arrival > turn + slack) continue;
    }
    const double rest =
        drop + (is_its_own ? rules::bullet_refund(shot.power) : -rules::bullet_damage(shot.power));
    if (std::abs(rest) < same_energy) return 0;
    if (is_a_power(rest)) beside_a_hit = rest;
  }
  // Most bullets miss, so a drop that a shot alone explains is taken for that.
  return is_a_power(drop) ? drop : beside_a_hit.value_or(drop);
}

}  // namespace epicycle
