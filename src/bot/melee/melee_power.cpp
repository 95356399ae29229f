#include "bot/melee/melee_power.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "api/game/cooling.hpp"
#include "api/game/points.hpp"
#include "bot/gun/power.hpp"

namespace epicycle {
namespace {

const Setting<double> melee_thrift(
    "melee.thrift", 1.3, {0, 20},
    "The points that a unit of our energy is worth to the `auto` gun. Higher fires hard only at "
    "likelier hits. Raise it if the bot runs out of energy in long melees.",
    Tag::everyday | Tag::auto_gun);

const Setting<double> team_focus(
    "team.focus", 1.3, {1, 5},
    "How many times more a hit is worth on the enemy that the team has chosen.",
    Tag::auto_gun | Tag::messages);

const Setting<double> melee_enemy_energy_margin(
    "melee.enemy_energy_margin", 20, {0, 100},
    "Energy that is added to the strongest enemy's when we judge how far behind we are, since no "
    "enemy is harmless.",
    Tag::auto_gun);

const Setting<double> melee_own_energy_margin(
    "melee.own_energy_margin", 5, {1, 100},
    "Energy that is added to ours when we judge how far behind we are, since even the last of it "
    "is not priceless.",
    Tag::auto_gun);

const Setting<double> melee_thrift_exponent("melee.thrift_exponent", 1.3, {0, 4},
                                            "The worth of our energy in a melee grows with this "
                                            "power of the strongest enemy's energy over ours.",
                                            Tag::auto_gun);

const Setting<double> melee_rivalry("melee.rivalry", 0.7, {0, 3},
                                    "What an enemy's energy is worth, as a fraction of ours.",
                                    Tag::auto_gun);

// At the usual cooling rate, each half unit of power costs a turn more of cooling. These are the
// weakest shot, and the strongest for each length of cooling.
constexpr std::array melee_powers{0.1, 0.49, 0.99, 1.49, 1.99, 2.49, 2.99};

}  // namespace

MeleePower::MeleePower(const Settings& settings, const Game& game, const BotState& self,
                       const KnownBots& known)
    : settings_(settings), cooling_rate_(game.gun_cooling_rate), self_(self), focus_(known.focus) {
  double strongest = 0;
  for (const Track& enemy : known.enemies) strongest = std::max(strongest, enemy.energy);
  const double behind = (strongest + settings[melee_enemy_energy_margin]) /
                        (self.energy + settings[melee_own_energy_margin]);
  energy_price_ = settings[melee_thrift] * std::pow(behind, settings[melee_thrift_exponent]);
  // Weakening one enemy helps all the others as much as us, unless they are its team.
  enemy_energy_price_ = settings[melee_rivalry] * std::min(energy_price_, settings[melee_thrift]) /
                        (known.enemies_are_a_team ? 1 : std::max(self.enemy_count, 1));
}

double MeleePower::of_hit(const Track& enemy, double damage_done, double power) const {
  const double energy = std::max(enemy.energy, 0.0);
  const double damage = std::min(rules::bullet_damage(power), energy);
  double gain = damage * (1 + enemy_energy_price_);
  if (rules::bullet_damage(power) > energy) gain += points::bullet_kill * (damage_done + damage);
  if (enemy.id == focus_) gain *= settings_[team_focus];
  return gain + rules::bullet_refund(power) * energy_price_;
}

MeleePower::PowerOption MeleePower::best_option(const Track& enemy, double damage_done,
                                                const HitRate& hit_rate) const {
  const double range = distance(self_.position, enemy.position);
  PowerOption best;
  for (const double wanted : melee_powers) {
    const double power = affordable_power(settings_, std::min(wanted, settings_[power_max]),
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
