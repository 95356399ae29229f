#include "movement/enemy_waves.hpp"

#include <algorithm>
#include <utility>

namespace epicycle {
namespace {

Shadow shadow_of(const Field& field, const Wave& wave, const Bullet& bullet, int turn) {
  const Vec2 velocity = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
  return cast_shadow(field, wave, {bullet.position - velocity, turn - 1, velocity}, turn);
}

}  // namespace

bool EnemyWaves::update(const Duel& duel, const Tick& tick, const KnownBots& known) {
  bool changed = std::exchange(round_, tick.round) != tick.round;
  if (changed) threats_.clear();
  for (const BulletHit& hit : tick.events.hits) {
    const bool counts = duel.stage() == Duel::Stage::melee && hit.bullet.owner == duel.enemy_id();
    if (counts) melee_hit_rate_.add_hit();
  }

  changed = shade(duel, tick) || changed;
  changed = shade_by_mates(duel, tick, known.friendly_bullets) || changed;
  if (const Wave* wave = duel.incoming().fired()) {
    add(duel, tick, known, *wave);
    changed = true;
  }
  for (EnemyWave& threat : threats_) {
    threat.wave.swept = threat.wave.swept | threat.wave.touch(tick.self.position, tick.turn);
  }
  changed = settle(duel) || changed;
  changed = std::erase_if(threats_,
                          [&](const EnemyWave& threat) {
                            return threat.wave.has_passed(tick.self.position, tick.turn);
                          }) > 0 ||
            changed;

  if (changed) {
    for (EnemyWave& threat : threats_) threat.assess(estimator_.blend(threat.forecast));
  }
  return changed;
}

void EnemyWaves::add(const Duel& duel, const Tick& tick, const KnownBots& known, const Wave& wave) {
  EnemyWave& threat = threats_.emplace_back(wave, estimator_.forecast(wave, situation(duel)));
  if (duel.stage() == Duel::Stage::melee) {
    threat.targeting = targeting_of(wave, duel.enemy_id(), known);
    melee_hit_rate_.add_shot(wave.range, wave.power, threat.targeting.aimed_at_us);
  }
  if (!settings_.shadows) return;
  for (const Bullet& bullet : tick.bullets) {
    threat.add_shadow(bullet.id, shadow_of(duel.game().field, wave, bullet, tick.turn));
  }
  for (const FriendlyBullet& bullet : friendly_) {
    threat.add_shadow(bullet.id, cast_shadow(duel.game().field, wave, bullet, tick.turn - 1));
  }
}

// Follows our bullets that have just begun or ended.
bool EnemyWaves::shade(const Duel& duel, const Tick& tick) {
  if (!settings_.shadows) return false;
  bool changed = false;
  for (EnemyWave& threat : threats_) {
    for (Bullet bullet : tick.events.shots) {
      bullet.position += unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
      threat.add_shadow(bullet.id, shadow_of(duel.game().field, threat.wave, bullet, tick.turn));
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
bool EnemyWaves::shade_by_mates(const Duel& duel, const Tick& tick,
                                std::span<const FriendlyBullet> bullets) {
  if (!settings_.shadows) return false;
  bool changed = false;
  for (EnemyWave& threat : threats_) {
    for (const FriendlyBullet& bullet : bullets) {
      if (std::ranges::count(friendly_, bullet.id, &FriendlyBullet::id) > 0) continue;
      threat.add_shadow(bullet.id,
                        cast_shadow(duel.game().field, threat.wave, bullet, tick.turn - 1));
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

// Learns from the waves that have shown their bullet or passed us, and drops their threats.
bool EnemyWaves::settle(const Duel& duel) {
  const bool learns = duel.stage() != Duel::Stage::shield;
  const auto close = [&](const Wave& wave, Span swept, std::optional<double> seen) {
    const auto threat =
        std::ranges::find(threats_, wave.turn, [](const EnemyWave& t) { return t.wave.turn; });
    if (threat == threats_.end()) return;
    if (learns) {
      estimator_.judge(threat->forecast, threat->watched(swept), seen,
                       threat->targeting.aimed_at_us);
    }
    threats_.erase(threat);
  };
  const std::size_t before = threats_.size();
  const Vec2 position = duel.incoming().history().latest().position;
  for (const auto& [wave, bullet, hit_us] : duel.seen_bullets()) {
    const double factor = wave.factor_along(bullet.direction);
    close(wave, hit_us ? wave.swept | wave.cover(position) : wave.swept, factor);
    if (!learns) continue;
    estimator_.learn_bullet(wave, factor);
    for (EnemyWave& threat : threats_)
      estimator_.revise(threat.forecast, threat.wave, situation(duel));
  }
  for (const Wave& wave : duel.incoming().passed()) {
    close(wave, wave.swept, std::nullopt);
    if (duel.is_locked()) estimator_.learn_visit(wave);
  }
  return threats_.size() != before;
}

}  // namespace epicycle
