#include "bot/duel/duel.hpp"

#include <cmath>

#include "api/game/points.hpp"

namespace epicycle {
namespace {

const Setting<bool> surf_anti_ram(
    "surf.anti_ram", true, "Whether to watch for an enemy that drives at us, and flee from it.");

const Setting<double> surf_ramming_speed(
    "surf.ramming_speed", 3.5, {0.5, 8},
    "An enemy that closes at this speed on average is a rammer.", Tag::anti_ram);

const Setting<double> surf_ramming_rate("surf.ramming_rate", 0.01, {0.001, 1},
                                        "The weight of the last turn in an enemy's average closing "
                                        "speed, which is held against `surf.ramming_speed`.",
                                        Tag::anti_ram);

const Setting<double> surf_ramming_turns(
    "surf.ramming_turns", 25, {0, 100},
    "An enemy counts as a rammer if it would reach us within this many turns.", Tag::anti_ram);

}  // namespace

void Duel::update(const NewTicks& new_ticks, const Track* track, bool is_shielding) {
  const Tick& tick = new_ticks.current;
  Enemy::Shots shots{.its = enemy_.detect_shot(new_ticks)};
  if (!enemy_.is_scanned(tick) && (track == nullptr || !enemy_.in_contact())) {
    enemy_.lose_contact();
    return;
  }

  new_ticks.for_each_tick([&](const Tick& each) {
    if (each.events.shots.empty()) return;
    const Bullet& bullet = each.events.shots.front();
    shots.ours = {each.turn - 1, bullet.position, bullet.power};
  });
  enemy_.advance(new_ticks, track, shots);
  if (!is_shielding) {
    count_hits(new_ticks);
    if (shots.its) record_.enemy_power.add_shot(enemy_.energy(), shots.its->power);
  }
  keep_score(new_ticks);
  detect_ramming(tick.self.position);
}

void Duel::count_hits(const NewTicks& new_ticks) {
  new_ticks.for_each_hit([&](const BulletHit& hit) {
    if (hit.victim == enemy_.id()) {
      record_.our_hit_rate.add_hit();
    } else if (hit.bullet.owner == enemy_.id()) {
      record_.enemy_hit_rate.add_hit();
    }
  });
  for (const LoggedWave& wave : enemy_.incoming().passed()) {
    if (wave.real) record_.enemy_hit_rate.add_shot(wave.range, wave.power);
  }
  for (const LoggedWave& wave : enemy_.outgoing().passed()) {
    if (wave.real) record_.our_hit_rate.add_shot(wave.range, wave.power);
  }
}

void Duel::keep_score(const NewTicks& new_ticks) {
  const Tick& tick = new_ticks.current;
  DuelScore& score = record_.points;
  new_ticks.for_each_hit([&](const BulletHit& hit) {
    if (hit.victim == enemy_.id()) {
      damage_done_ += hit.damage;
      score.ours += hit.damage;
    } else if (hit.bullet.owner == enemy_.id()) {
      damage_taken_ += hit.damage;
      score.theirs += hit.damage;
    }
  });
  if (tick.self.energy < 0) {
    score.theirs += points::for_duel_win(damage_taken_);
  } else if (tick.self.enemy_count == 0) {
    score.ours += points::for_duel_win(damage_done_);
  }
}

void Duel::detect_ramming(Vec2 us) {
  const Motion& enemy = enemy_.motion();
  const double closing_speed =
      enemy.speed * dot(unit_vector(enemy.direction), unit_towards(enemy.position, us));
  record_.mean_closing_speed =
      std::lerp(record_.mean_closing_speed, closing_speed, settings_[surf_ramming_rate]);
  const bool closes_by_habit = record_.mean_closing_speed > settings_[surf_ramming_speed];
  const bool arrives_soon =
      distance(enemy.position, us) < settings_[surf_ramming_turns] * closing_speed;
  is_enemy_ramming_ = settings_[surf_anti_ram] && (closes_by_habit || arrives_soon);
}

}  // namespace epicycle
