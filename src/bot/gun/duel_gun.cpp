#include "bot/gun/duel_gun.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "api/game/cooling.hpp"
#include "api/game/damage.hpp"
#include "bot/gun/duel_power.hpp"
#include "bot/gun/notes.hpp"
#include "bot/gun/power.hpp"
#include "bot/gun/turret.hpp"

namespace epicycle {
namespace {

// The gun needs this many turns to get from head-on to the widest escape angle.
constexpr int leading_turns = 3;

}  // namespace

void DuelGun::learn() {
  for (const Wave& wave : duel_.enemy().outgoing().passed()) {
    record_.virtual_guns.learn(wave);
    const auto bullets = virtual_bullets_.extract(wave.turn);
    if (bullets && wave.real) record_.virtual_guns.score(wave, bullets.mapped());
  }
}

bool DuelGun::will_price_shadows(const Tick& tick) const {
  const bool is_in_use =
      settings_.gun.mode == GunMode::automatic && settings_.radar.mode != RadarMode::spin;
  return is_in_use && settings_.gun.shadow_weight > 0 && duel_.enemy().has_bullets_flying() &&
         tick.self.gun_heat <= duel_.game().gun_cooling_rate && aim_.turn != tick.turn;
}

void DuelGun::work(const Tick& tick, const Track& enemy, Outlook& outlook, Random& random,
                   Intent& intent) {
  const BotState& self = tick.self;
  const Vec2 next_position = outlook.position_on(tick.turn + 1);
  const double range = distance(next_position, enemy.position);
  const bool fires = aim_.is_due(tick, settings_.gun.tolerance * half_width(range));
  if (fires) {
    intent.firepower =
        affordable_power(settings_.power, aim_.power, self.energy, rules::start_energy);
    record_.lead = 0;
  }

  double direction = direction_of(enemy.position - next_position) + record_.lead;
  const double cooling_rate = duel_.game().gun_cooling_rate;
  const bool ready_next = !fires && self.gun_heat <= cooling_rate;
  const bool leads = cooling_turns(self.gun_heat, cooling_rate) == leading_turns;
  if (ready_next || leads) {
    const double power =
        settings_.power.mode == PowerMode::score
            ? duel_power(settings_.power, duel_, self.energy, range)
            : power_by_distance(settings_.power, range, self.energy, duel_.enemy().energy());
    if (self.gun_heat > 0) cool_turn_ = tick.turn + 1;
    if (power > 0) {
      const Wave wave = duel_.enemy().outgoing().wave_of({tick.turn + 1, next_position, power});
      direction = aim(tick, enemy, wave, ready_next, outlook, random);
    }
  }
  intent.gun_turn_rate = gun_turn_towards(self, direction);
}

double DuelGun::aim(const Tick& tick, const Track& enemy, const Wave& wave, bool is_ready,
                    Outlook& outlook, Random& random) {
  const OwnShot own{enemy, outlook.destination(), random};
  const VirtualGuns& guns = record_.virtual_guns;
  VirtualGuns::Aims aims =
      guns.aim(wave, {settings_, duel_.game().field, duel_.enemy().outgoing().history(), &own});
  ShotChoice choice{wave.turn, aims.belief.peak(), wave.power};
  if (is_ready && settings_.gun.shadow_weight > 0 && duel_.enemy().has_bullets_flying()) {
    choice = choose_for_shadows(tick, wave, aims.belief, outlook);
    outlook.expect(
        {outlook.position_on(choice.turn), choice.turn,
         unit_vector(wave.direction_at(choice.factor)) * rules::bullet_speed(choice.power)});
  }
  record_.lead = choice.factor * wave.unit;
  // A shield must know our angle exactly.
  const double direction = wave.direction_at(choice.factor) +
                           random.uniform(-1, 1) * settings_.gun.jitter * half_width(wave.range);
  if (is_ready && choice.turn == wave.turn) {
    aim_ = {wave.turn, direction, choice.power};
    note_ = start_note(guns.best().name, enemy);
    note_.aims = guns.named(wave, aims.factors);
    virtual_bullets_.emplace(wave.turn, std::move(aims.factors));
  }
  return direction;
}

ShotChoice DuelGun::choose_for_shadows(const Tick& tick, const Wave& wave, const Density& belief,
                                       const Outlook& outlook) const {
  const Enemy& enemy = duel_.enemy();
  const Prices prices =
      duel_prices(settings_.power, duel_, tick.self.energy, wave.range, wave.power);
  const double its_power = enemy.last_power();
  return choose_shot(
      settings_.gun,
      {.gun_direction = tick.self.gun_direction,
       .wave = wave,
       .belief = belief,
       .hit_chance = duel_.record().our_hit_rate.chance(wave.range, wave.power),
       .prices = prices,
       .shelter_price = prices.their_hit(its_power) / cost_of_hit(its_power),
       .would_kill = rules::bullet_damage(wave.power) > enemy.energy(),
       .spare_turns = std::max(cool_turn_ + settings_.gun.spare_turns - wave.turn, 0)},
      outlook);
}

}  // namespace epicycle
