#include "bot/movement/enemy_waves.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace epicycle {
namespace {

// Powers this near make the same wave, and these the same forecast in guess factors.
constexpr double same_power = 0.001;
constexpr double similar_power = 0.2;

Shadow shadow_of(const Field& field, const Wave& wave, const Bullet& bullet, int turn) {
  const Vec2 velocity = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
  return cast_shadow(field, wave, {bullet.position - velocity, turn - 1, velocity}, turn);
}

}  // namespace

bool EnemyWaves::update(const News& news, const Context& context) {
  const Tick& tick = news.tick;
  bool changed = false;
  news.for_each_tick([&](const Tick& each) { changed = shade(each) || changed; });
  changed = shade_by_mates(tick, context.friendly_bullets) || changed;
  changed = follow_shots(tick, context) || changed;
  for (EnemyWave& threat : waves_) {
    threat.wave.swept = threat.wave.swept | threat.wave.touch(tick.self.position, tick.turn);
  }
  changed = settle(context) || changed;
  changed = std::erase_if(waves_,
                          [&](const EnemyWave& threat) {
                            return threat.wave.has_passed(tick.self.position, tick.turn);
                          }) > 0 ||
            changed;

  if (changed) {
    for (EnemyWave& threat : waves_) threat.assess(settings_.danger, threat.forecast.blend);
  }
  return changed;
}

void EnemyWaves::learn() {
  estimator_.reweigh();
  if (!std::exchange(has_visits_to_learn_, false)) return;
  for (const Wave& wave : enemy_.incoming().passed()) estimator_.learn_visit(wave);
}

void EnemyWaves::prepare() {
  const int turn = enemy_.incoming().history().latest().turn + 1;
  if (enemy_.next_shot_turn() != turn) return;
  const Vec2 muzzle = rules::drive(enemy_.motion(), enemy_.motion().speed, 0).position;
  const Wave wave = enemy_.incoming().wave_of({turn, muzzle, enemy_.last_power()});
  prepared_ = {turn, wave.power, estimator_.recall(wave, situation())};
}

bool EnemyWaves::follow_shots(const Tick& tick, const Context& context) {
  const Wave* fired = enemy_.incoming().fired();
  bool changed = false;
  if (!waves_.empty() && !waves_.back().wave.real) {
    Wave& foreseen = waves_.back().wave;
    foreseen.real = fired != nullptr && fired->turn == foreseen.turn &&
                    std::abs(fired->power - foreseen.power) < same_power;
    if (foreseen.real) return false;
    waves_.pop_back();
    changed = true;
  }
  if (fired != nullptr) {
    add(tick, *fired, context.targeting);
  } else if (context.foresees && enemy_.next_shot_turn() == tick.turn) {
    add(tick, enemy_.incoming().wave_of({tick.turn, enemy_.motion().position, enemy_.last_power()}),
        {});
  } else {
    return changed;
  }
  return true;
}

void EnemyWaves::add(const Tick& tick, const Wave& wave, const Targeting& targeting) {
  const bool is_prepared = prepared_ && prepared_->turn == wave.turn &&
                           std::abs(prepared_->power - wave.power) < similar_power;
  EnemyWave& threat = waves_.emplace_back(
      wave, estimator_.forecast(
                wave, situation(),
                is_prepared ? prepared_->recalled : estimator_.recall(wave, situation())));
  threat.targeting = targeting;
  if (!settings_.surf.shadows) return;
  for (const Bullet& bullet : tick.bullets) {
    threat.add_shadow(bullet.id, shadow_of(field(), wave, bullet, tick.turn));
  }
  for (const FriendlyBullet& bullet : friendly_) {
    threat.add_shadow(bullet.id, cast_shadow(field(), wave, bullet, tick.turn - 1));
  }
}

// Follows our bullets that have just begun or ended.
bool EnemyWaves::shade(const Tick& tick) {
  if (!settings_.surf.shadows) return false;
  bool changed = false;
  for (EnemyWave& threat : waves_) {
    for (Bullet bullet : tick.events.shots) {
      bullet.position += unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
      threat.add_shadow(bullet.id, shadow_of(field(), threat.wave, bullet, tick.turn));
      changed = true;
    }
    for (const BulletHit& hit : tick.events.hits) {
      changed = threat.drop_shadow(hit.bullet.id, tick.turn) || changed;
    }
    for (const BulletClash& clash : tick.events.clashes) {
      changed = threat.drop_shadow(clash.bullet.id, tick.turn) || changed;
    }
  }
  return changed;
}

// The same for the bullets of teammates, of which we hear a turn late.
bool EnemyWaves::shade_by_mates(const Tick& tick, std::span<const FriendlyBullet> bullets) {
  if (!settings_.surf.shadows) return false;
  bool changed = false;
  for (EnemyWave& threat : waves_) {
    for (const FriendlyBullet& bullet : bullets) {
      if (std::ranges::count(friendly_, bullet.id, &FriendlyBullet::id) > 0) continue;
      threat.add_shadow(bullet.id, cast_shadow(field(), threat.wave, bullet, tick.turn - 1));
      changed = true;
    }
    for (const FriendlyBullet& bullet : friendly_) {
      if (std::ranges::count(bullets, bullet.id, &FriendlyBullet::id) > 0) continue;
      changed = threat.drop_shadow(bullet.id, tick.turn - 1) || changed;
    }
  }
  friendly_.assign(bullets.begin(), bullets.end());
  return changed;
}

// Learns from the waves that have shown their bullet or passed us, and drops them.
bool EnemyWaves::settle(const Context& context) {
  const bool learns = context.learns_from_bullets;
  // Returns whether its bullet was meant for us, as far as we can tell.
  const auto close = [&](const Wave& wave, Span swept, std::optional<double> seen) {
    const auto threat =
        std::ranges::find(waves_, wave.turn, [](const EnemyWave& t) { return t.wave.turn; });
    if (threat == waves_.end()) return true;
    const bool is_ours = !seen || threat->targeting.is_meant_for_us(threat->forecast.blend, *seen);
    if (learns && is_ours) {
      estimator_.judge(threat->forecast, threat->watched(swept), seen,
                       threat->targeting.aimed_at_us);
    }
    waves_.erase(threat);
    return is_ours;
  };

  const std::size_t before = waves_.size();
  const Vec2 position = enemy_.incoming().history().latest().position;
  for (const auto& [wave, bullet, hit_us] : enemy_.seen_bullets()) {
    const double factor = wave.factor_along(bullet.direction);
    const bool is_ours =
        close(wave, hit_us ? wave.swept | wave.cover(position) : wave.swept, factor);
    if (!learns || !is_ours) continue;
    estimator_.learn_bullet(wave, factor);
    prepared_.reset();
    for (EnemyWave& threat : waves_) estimator_.revise(threat.forecast, threat.wave, situation());
  }
  for (const Wave& wave : enemy_.incoming().passed()) {
    if (wave.real) close(wave, wave.swept, std::nullopt);
  }
  has_visits_to_learn_ = context.learns_from_visits;
  return waves_.size() != before;
}

}  // namespace epicycle
