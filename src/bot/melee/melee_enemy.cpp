#include "bot/melee/melee_enemy.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "api/game/damage.hpp"

namespace epicycle {
namespace {

const Setting<int> melee_locked_turns("melee.locked_turns", 10, {0, 100},
                                      "Once a radar has held an enemy for more than this many "
                                      "turns, we learn from its every wave, as in a duel.",
                                      Tag::waves);

const Setting<double> melee_appeal_exponent(
    "melee.appeal_exponent", 4, {0, 10},
    "The chance that an enemy shoots at a bot falls with this power of its distance.",
    Tag::surfing);

const Setting<double> melee_careless_chance(
    "melee.careless_chance", 0.4, {0.01, 1},
    "The fraction of an enemy's shots that are taken to go at any bot, however far away.",
    Tag::surfing);

const Setting<double> melee_stray_spread(
    "melee.stray_spread", 0.15, {0.01, 1},
    "Guess factors over which an enemy's shot at another bot is taken to be spread.", Tag::surfing);

const Setting<double> risk_skill_exponent(
    "risk.skill_exponent", 0.2, {0, 3},
    "The power with which an enemy's hit rate counts towards the risk of being near it. It is low "
    "since the rate also depends on how we have moved.");

}  // namespace

EnemyWaves::Context MeleeEnemy::update(const NewTicks& new_ticks, const Track* track,
                                       const KnownBots& known) {
  const Tick& tick = new_ticks.current;
  const std::optional<Shot> shot = enemy_.detect_shot(new_ticks, crossfire_);
  if (shot) crossfire_.add(enemy_.id(), *shot);

  // Bullets fly on after their owner has died, so contact lasts until they have passed.
  if (!enemy_.is_scanned(tick) && track == nullptr && !enemy_.has_waves_flying()) {
    enemy_.lose_contact();
    return {};
  }

  // Under a radar lock its shots are known to the turn, so there is something to learn from every
  // wave.
  const bool is_fresh = track != nullptr && tick.turn - track->scan_turn <= 1;
  fresh_turns_ = is_fresh ? fresh_turns_ + 1 : 0;
  const bool is_locked = fresh_turns_ > settings_[melee_locked_turns];
  enemy_.advance(new_ticks, track,
                 {.its = shot, .has_virtual_incoming = is_locked, .has_virtual_outgoing = false});

  EnemyWaves::Context context{.friendly_bullets = known.friendly_bullets,
                              .learns_from_visits = is_locked};
  new_ticks.for_each_hit([&](const BulletHit& hit) {
    if (hit.bullet.owner == enemy_.id()) hit_rate_.add_hit();
  });
  if (const Wave* wave = enemy_.incoming().fired()) {
    context.targeting = targeting_of(settings_, *wave, enemy_.id(), known);
    hit_rate_.add_shot(wave->range, wave->power, context.targeting.aimed_at_us);
  }
  return context;
}

double MeleeEnemy::menace() const {
  const double force = cost_of_hit(enemy_.last_power()) / cost_of_hit(2);
  return std::pow(hit_rate_.skill(), settings_[risk_skill_exponent]) * force;
}

Targeting targeting_of(const Settings& settings, const Wave& wave, BotId shooter,
                       const KnownBots& known) {
  const std::vector<Vec2> others = known.other_rivals_of(shooter, wave.turn);

  // A bot's appeal is how likely the shooter is to pick it, relative to picking us.
  const auto appeal = [&](Vec2 target) {
    return std::pow(wave.range / std::max(distance(wave.source, target), rules::bot_radius),
                    settings[melee_appeal_exponent]);
  };
  double total = 1;
  for (const Vec2 other : others) total += appeal(other);
  const double careless = settings[melee_careless_chance];
  const auto chance = [&](double its_appeal) {
    return careless / static_cast<double>(others.size() + 1) + (1 - careless) * its_appeal / total;
  };

  Targeting targeting{.aimed_at_us = chance(1)};
  for (const Vec2 other : others) {
    const double factor = wave.factor_of(other);
    if (std::abs(factor) > factor_limit) continue;
    targeting.strays.add(Density::around(factor, settings[melee_stray_spread]),
                         chance(appeal(other)));
  }
  return targeting;
}

}  // namespace epicycle
