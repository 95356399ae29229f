#include "gun/duel_gun.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "gun/duel_power.hpp"
#include "gun/notes.hpp"
#include "gun/power.hpp"
#include "gun/turret.hpp"

namespace epicycle {
namespace {

// The gun needs this many turns to get from head-on to the widest escape angle.
constexpr int leading_turns = 3;

}  // namespace

void DuelGun::observe() {
  for (const Wave& wave : duel_.enemy().outgoing().passed()) {
    record_.virtual_guns.learn(wave);
    const auto bullets = virtual_bullets_.extract(wave.turn);
    if (bullets && wave.real) record_.virtual_guns.score(wave, bullets.mapped());
  }
}

void DuelGun::work(const Tick& tick, const Track& enemy, const Outlook& outlook, Random& random,
                   Intent& intent) {
  const BotState& self = tick.self;
  const Vec2 next_position = outlook.next_position;
  const double range = distance(next_position, enemy.position);
  const bool fires = aim_.is_due(tick, settings_.gun.tolerance * half_width(range));
  if (fires) {
    intent.firepower =
        affordable_power(settings_.power, aim_.power, self.energy, rules::start_energy);
    record_.lead = 0;
  }

  double direction = direction_of(enemy.position - next_position) + record_.lead;
  const double cooling_rate = duel_.game().gun_cooling_rate;
  const bool ready_next = !fires && self.gun_heat - cooling_rate <= 0;
  const bool leads = static_cast<int>(std::ceil(self.gun_heat / cooling_rate)) == leading_turns;
  if (ready_next || leads) {
    const double power =
        settings_.power.mode == PowerMode::score
            ? duel_power(settings_.power, duel_, self.energy, range)
            : power_by_distance(settings_.power, range, self.energy, duel_.enemy().energy());
    if (power > 0) {
      const Wave wave = duel_.enemy().outgoing().wave_of({tick.turn + 1, next_position, power});
      const OwnShot own{enemy, outlook.destination, random};
      const Situation situation{settings_, duel_.game().field, duel_.enemy().outgoing().history(),
                                &own};
      const Density belief = record_.virtual_guns.aim(wave, situation);
      if (ready_next) {
        const VirtualGuns& guns = record_.virtual_guns;
        std::vector<double> aims = guns.aim_all(wave, situation, belief);
        note_ = start_note(guns.best().name, enemy);
        note_.aims = guns.named(wave, aims);
        virtual_bullets_.emplace(wave.turn, std::move(aims));
      }
      const bool shades = ready_next && settings_.gun.shadow_weight > 0;
      const double factor = shades ? choose_factor(self, wave, belief, outlook) : belief.peak();
      record_.lead = factor * wave.unit;
      // A shield must know our angle exactly.
      direction = wave.direction_at(factor) +
                  random.uniform(-1, 1) * settings_.gun.jitter * half_width(range);
      if (ready_next) aim_ = {wave.turn, direction, power};
    }
  }
  intent.gun_turn_rate = gun_turn_towards(self, direction);
}

// The shot that is worth most, as a hit and as a shelter together.
double DuelGun::choose_factor(const BotState& self, const Wave& wave, const Density& belief,
                              const Outlook& outlook) const {
  const double peak = belief.peak();
  const double hit_worth = duel_.record().our_hit_rate.chance(wave.range, wave.power) *
                           (rules::bullet_damage(wave.power) + rules::bullet_refund(wave.power));
  const double head_on = direction_of(wave.axis);
  // A gun's beliefs are sharper than its results, so only the record says what its best shot is
  // worth.
  const auto worth = [&](double factor) {
    const double direction = head_on + factor * wave.unit;
    const double late =
        std::abs(relative_angle(direction - self.gun_direction)) > rules::max_gun_turn_rate
            ? settings_.gun.late_discount
            : 1;
    const Flight flight{wave.source, wave.turn, unit_vector(direction) * wave.speed};
    return late * (hit_worth * std::sqrt(belief[bin_of(factor)] / belief[bin_of(peak)]) +
                   settings_.gun.shadow_weight * outlook.shelter(flight));
  };
  double best = peak;
  double best_worth = worth(peak) * settings_.gun.peak_bias;
  for (std::size_t bin = bin_of(-1); bin <= bin_of(1); bin += 2) {
    const double candidate = worth(factor_of_bin(bin));
    if (candidate > best_worth) {
      best = factor_of_bin(bin);
      best_worth = candidate;
    }
  }
  return best;
}

}  // namespace epicycle
