#include "gun/duel_power.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/points.hpp"
#include "gun/power.hpp"

namespace epicycle {
namespace {

// The strongest of each length of cooling at the usual rate, and a few weak ones.
constexpr std::array powers{0.1,  0.2,  0.35, 0.49, 0.75, 0.99, 1.25,
                            1.49, 1.75, 1.99, 2.25, 2.49, 2.75, 2.99};

// One bot's fire, as averages for each turn.
struct MeanFire {
  MeanFire(double shot_power, double chance, double cooling_rate) : power(shot_power) {
    const double shots = 1 / (1 + std::ceil(rules::gun_heat(power) / cooling_rate));
    cost = shots * (power - chance * rules::bullet_refund(power));
    damage = shots * chance * rules::bullet_damage(power);
    hit_variance = shots * chance * (1 - chance);
  }

  double power;
  double cost;
  double damage;
  double hit_variance;
};

double share_so_far(const PowerSettings& settings, const Duel& duel) {
  return Points{duel.record().points.ours + settings.prior_points,
                duel.record().points.theirs + settings.prior_enemy_points}
      .share();
}

// Both bots lose energy at a steady rate, give or take the luck of their hits. The round ends when
// the first runs out, and the chance that it is the enemy follows from a normal approximation.
double expected_gain(const PowerSettings& settings, const Duel& duel, double energy,
                     double enemy_energy, double range, double power) {
  const DuelRecord& record = duel.record();
  const double cooling_rate = duel.game().gun_cooling_rate;
  const double enemy_power =
      std::clamp(duel.enemy().energy(), rules::min_power, duel.enemy().last_power());
  const double exposure = power > 0 ? 1 : 1 + settings.silence_cost;
  const MeanFire ours(power, record.our_hit_rate.chance(range, power), cooling_rate);
  const MeanFire theirs(enemy_power,
                        std::min(record.enemy_hit_rate.chance(range, enemy_power) * exposure, 1.0),
                        cooling_rate);
  const double our_drain = ours.cost + theirs.damage;
  const double their_drain = theirs.cost + ours.damage;
  const double pace = std::max({our_drain / energy, their_drain / enemy_energy, 1e-4});
  const double turns = 1 / pace;

  // The lead is the difference between the parts of their energy that the bots have left.
  const double lead = turns * (their_drain / enemy_energy - our_drain / energy);
  const double our_hit =
      rules::bullet_damage(ours.power) / enemy_energy + rules::bullet_refund(ours.power) / energy;
  const double their_hit = rules::bullet_damage(theirs.power) / energy +
                           rules::bullet_refund(theirs.power) / enemy_energy;
  const double variance =
      turns * (ours.hit_variance * our_hit * our_hit + theirs.hit_variance * their_hit * their_hit);
  const double win = std::erfc(-lead / std::sqrt(2 * (variance + settings.model_variance))) / 2;

  const double done = ours.damage * turns;
  const double taken = theirs.damage * turns;
  const double our_points = done + win * points::for_duel_win(duel.damage_done() + done);
  const double their_points = taken + (1 - win) * points::for_duel_win(duel.damage_taken() + taken);
  // The slope of ours / (ours + theirs).
  const double share = share_so_far(settings, duel);
  return (1 - share) * our_points - share * their_points;
}

double energy_of(const Enemy& enemy) { return std::max(enemy.energy(), 0.01); }

}  // namespace

double duel_power(const PowerSettings& settings, const Duel& duel, double energy, double range) {
  if (energy <= rules::min_power) return 0;
  const auto gain_by = [&](double power) {
    return expected_gain(settings, duel, energy, energy_of(duel.enemy()), range, power);
  };
  std::array<double, powers.size()> gains{};
  std::ranges::transform(powers, gains.begin(), gain_by);
  const auto best = static_cast<std::size_t>(std::ranges::max_element(gains) - gains.begin());
  // An enemy that we can hardly hit is best left to spend its energy, for as long as it does.
  if (duel.enemy().has_bullets_flying() && gain_by(0) > gains[best]) return 0;
  return affordable_power(settings, std::min(powers[best], settings.max), energy,
                          duel.enemy().energy());
}

Prices duel_prices(const PowerSettings& settings, const Duel& duel, double energy, double range,
                   double power) {
  constexpr double step = 2;
  const auto gain_with = [&](double ours, double theirs) {
    return expected_gain(settings, duel, energy + ours, energy_of(duel.enemy()) + theirs, range,
                         power);
  };
  const double gain = gain_with(0, 0);
  const double share = share_so_far(settings, duel);
  return {.our_point = (1 - share) * (1 + points::bullet_kill),
          .their_point = share,
          .our_energy = std::max((gain_with(step, 0) - gain) / step, 0.0),
          .their_energy = std::max((gain - gain_with(0, step)) / step, 0.0)};
}

}  // namespace epicycle
