#include "bot/gun/melee_power.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "api/game/cooling.hpp"
#include "api/game/points.hpp"
#include "bot/gun/power.hpp"

namespace epicycle {
namespace {

// The strongest of each length of cooling at the usual rate, and the weakest of all.
constexpr std::array melee_powers{0.1, 0.49, 0.99, 1.49, 1.99, 2.49, 2.99};

}  // namespace

MeleePower::MeleePower(const Settings& settings, const Game& game, const BotState& self,
                       const KnownBots& known)
    : settings_(settings), cooling_rate_(game.gun_cooling_rate), self_(self), focus_(known.focus) {
  double strongest = 0;
  for (const Track& enemy : known.enemies) strongest = std::max(strongest, enemy.energy);
  const double behind = (strongest + settings.melee.enemy_energy_margin) /
                        (self.energy + settings.melee.own_energy_margin);
  energy_price_ = settings.melee.thrift * std::pow(behind, settings.melee.thrift_exponent);
  // Weakening one enemy helps all the others as much as us, unless they are its team.
  enemy_energy_price_ = settings.melee.rivalry * std::min(energy_price_, settings.melee.thrift) /
                        (known.allied ? 1 : std::max(self.enemy_count, 1));
}

double MeleePower::of_hit(const Track& enemy, double damage_done, double power) const {
  const double energy = std::max(enemy.energy, 0.0);
  const double damage = std::min(rules::bullet_damage(power), energy);
  double gain = damage * (1 + enemy_energy_price_);
  if (rules::bullet_damage(power) > energy) gain += points::bullet_kill * (damage_done + damage);
  if (enemy.id == focus_) gain *= settings_.team.focus;
  return gain + rules::bullet_refund(power) * energy_price_;
}

MeleePower::Offer MeleePower::best_offer(const Track& enemy, double damage_done,
                                         const HitRate& hit_rate) const {
  const double range = distance(self_.position, enemy.position);
  Offer best;
  for (const double wanted : melee_powers) {
    const double power = affordable_power(settings_.power, std::min(wanted, settings_.power.max),
                                          self_.energy, enemy.energy);
    if (power == 0) break;
    // A slow bullet gives a dodger more room, but is no worse against a bot that we can predict.
    const double chance = std::sqrt(hit_rate.chance(range, power) * hit_rate.chance(range, 2));
    const double gain = chance * of_hit(enemy, damage_done, power);
    const double rate =
        (gain - power * energy_price_) / (1 + cooling_turns(rules::gun_heat(power), cooling_rate_));
    if (rate > best.rate) best = {power, rate};
  }
  return best;
}

}  // namespace epicycle
