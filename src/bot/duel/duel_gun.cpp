#include "bot/duel/duel_gun.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "api/game/cooling.hpp"
#include "api/game/damage.hpp"
#include "bot/gun/notes.hpp"
#include "bot/gun/power.hpp"

namespace epicycle {
namespace {

enum class PowerMode { score, distance };

const Setting<PowerMode> power_mode(
    "power.mode", {"score", "distance"},
    "How the `auto` gun picks its bullet power in a duel. `score` picks the power with the best "
    "expected score. `distance` goes from `power.max` up close to `power.min` far away, as the "
    "simple guns always do. That gives shorter rounds, and does far worse against good surfers.",
    Tag::everyday);

const Setting<int> gun_spare_turns("gun.spare_turns", 2, {0, 5},
                                   "Turns for which a shot may wait for a better shadow.",
                                   Tag::virtual_guns);

// The gun needs this many turns to get from head-on to the widest escape angle.
constexpr int leading_turns = 3;

// Returns where a shot on `turn` would leave from. `wave` is that of a shot on the next turn.
Vec2 muzzle_on(int turn, const Tick& tick, const LoggedWave& wave, const WaveSurfer* surfer) {
  return surfer != nullptr && turn > wave.turn ? surfer->position_on(tick, turn) : wave.source;
}

}  // namespace

void DuelGun::learn() {
  for (const SeenBullet& shown : duel_.enemy().shown_bullets()) {
    record_.virtual_guns.learn_shown(shown.wave, shown.wave.factor_along(shown.bullet.direction));
  }
  for (const LoggedWave& wave : duel_.enemy().outgoing().passed()) {
    record_.virtual_guns.learn(wave);
    const auto bullets = virtual_bullets_.extract(wave.turn);
    if (bullets && wave.real) record_.virtual_guns.score(wave, bullets.mapped());
  }
}

bool DuelGun::will_price_shadows(const Tick& tick) const {
  return settings_[gun_shadow_weight] > 0 && duel_.enemy().has_bullets_flying() &&
         tick.self.gun_heat <= duel_.game().gun_cooling_rate && aim_.turn != tick.turn;
}

std::optional<BulletPath> DuelGun::aim_and_fire(const Scene& scene, Vec2 next_position,
                                                const WaveSurfer* surfer, Intent& intent) {
  const Tick& tick = scene.tick;
  const BotState& self = tick.self;
  const Track& enemy = *scene.target;
  const double range = distance(next_position, enemy.position);

  // The shot that was chosen on the last turn is fired if the gun has got there.
  const bool fires = aim_.is_due(tick, settings_[gun_tolerance] * half_width(range));
  if (fires) {
    intent.firepower = affordable_power(settings_, aim_.power, self.energy);
    record_.lead = 0;
    note_.shifts.turning = relative_angle(self.gun_direction - aim_.direction);
  }
  intent.gun_turn_rate =
      gun_turn_towards(self, direction_of(enemy.position - next_position) + record_.lead);

  // Aiming takes time, so most turns skip it. It is done once a few turns early, to show the gun
  // where to wait. From the turn before the gun is cool, it is done until a shot has been chosen.
  const double cooling_rate = duel_.game().gun_cooling_rate;
  const bool is_ready_next = !fires && self.gun_heat <= cooling_rate;
  if (!is_ready_next && cooling_turns(self.gun_heat, cooling_rate) != leading_turns)
    return std::nullopt;
  if (self.gun_heat > 0) cool_turn_ = tick.turn + 1;
  const double power = choose_power(self.energy, range);
  if (power <= 0) return std::nullopt;

  const WaveLog& log = duel_.enemy().outgoing();
  const LoggedWave wave = log.wave_of({tick.turn + 1, next_position, power});
  const OwnShot own{enemy, surfer != nullptr ? surfer->destination(self.position) : self.position};
  const VirtualGuns& guns = record_.virtual_guns;
  std::vector<Density> beliefs = guns.aim(wave, {settings_, scene.field, log.history(), &own});
  const Density& belief = guns.best_of(beliefs);

  ShotChoice choice{wave.turn, belief.peak(), wave.power};
  std::optional<BulletPath> planned_bullet;
  if (is_ready_next && settings_[gun_shadow_weight] > 0 && duel_.enemy().has_bullets_flying()) {
    choice = choose_for_shadows(tick, wave, belief, surfer);
    planned_bullet = {
        muzzle_on(choice.turn, tick, wave, surfer), choice.turn,
        unit_vector(wave.direction_at(choice.factor)) * rules::bullet_speed(choice.power)};
  }
  record_.lead = choice.factor * wave.degrees_per_factor;

  // A bullet shield must know our angle exactly, so a little jitter defeats it.
  const double jitter =
      scene.random.uniform(-1, 1) * settings_[gun_jitter] * half_width(wave.range);
  const double direction = wave.direction_at(choice.factor) + jitter;
  intent.gun_turn_rate = gun_turn_towards(self, direction);
  if (is_ready_next && choice.turn == wave.turn) {
    aim_ = {wave.turn, direction, choice.power};
    note_ = start_note(guns.best().name, enemy);
    note_.aims = guns.named(wave, beliefs);
    note_.shifts.jitter = jitter;
    (choice.is_for_shadow ? note_.shifts.shadows : note_.shifts.reach) =
        (choice.factor - belief.peak()) * wave.degrees_per_factor;
  }
  if (is_ready_next) virtual_bullets_.emplace(wave.turn, std::move(beliefs));
  return planned_bullet;
}

double DuelGun::choose_power(double energy, double range) const {
  return settings_[power_mode] == PowerMode::score
             ? duel_power(settings_, duel_, energy, range)
             : power_by_distance(settings_, range, energy, duel_.enemy().energy());
}

ShotChoice DuelGun::choose_for_shadows(const Tick& tick, const LoggedWave& wave,
                                       const Density& belief, const WaveSurfer* surfer) const {
  const Enemy& enemy = duel_.enemy();
  const Prices prices = duel_prices(settings_, duel_, tick.self.energy, wave.range, wave.power);
  const double its_power = enemy.last_power();
  const auto shadow_savings = [&](int turn, std::span<const Vec2> velocities) {
    if (surfer == nullptr) return std::vector<float>(velocities.size());
    return surfer->alternatives_until(turn).savings(
        {muzzle_on(turn, tick, wave, surfer), turn, velocities});
  };
  return choose_shot(
      settings_, {.gun_direction = tick.self.gun_direction,
                  .wave = wave,
                  .belief = belief,
                  .hit_chance = duel_.record().our_hit_rate.chance(wave.range, wave.power),
                  .prices = prices,
                  .shadow_price = prices.their_hit(its_power) / cost_of_hit(its_power),
                  .would_kill = rules::bullet_damage(wave.power) > enemy.energy(),
                  .spare_turns = std::max(cool_turn_ + settings_[gun_spare_turns] - wave.turn, 0),
                  .shadow_savings = shadow_savings});
}

}  // namespace epicycle
