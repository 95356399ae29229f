#include "bot/waves/enemy_waves.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace epicycle {
namespace {

const Setting<bool> surf_shadows(
    "surf.shadows", true, "Whether to count on our own bullets to destroy those that they cross.");

// Two shots whose powers differ by less than this make the same wave.
constexpr double same_power = 0.001;
// Two shots whose powers differ by less than this get the same forecast, in guess factors.
constexpr double similar_power = 0.2;

}  // namespace

bool EnemyWaves::update(const NewTicks& new_ticks, const Context& context) {
  if (!enemy_.in_contact()) return !std::exchange(waves_, {}).empty();

  const Tick& tick = new_ticks.current;
  bool changed = false;
  new_ticks.for_each_tick([&](const Tick& each) { changed = update_own_shadows(each) || changed; });
  changed = update_teammate_shadows(tick, context.friendly_bullets) || changed;
  changed = add_new_wave(tick, context) || changed;
  changed = close_ended_waves(context) || changed;

  if (changed) {
    for (EnemyWave& enemy_wave : waves_) enemy_wave.assess(settings_, enemy_wave.forecast.blend);
  }
  return changed;
}

void EnemyWaves::learn() {
  if (!std::exchange(has_visits_to_learn_, false)) return;
  for (const LoggedWave& wave : enemy_.incoming().passed()) estimator_.learn_visit(wave);
}

void EnemyWaves::prepare() {
  const int turn = enemy_.incoming().history().latest().turn + 1;
  if (enemy_.next_shot_turn() != turn) return;
  const Vec2 muzzle = rules::drive(enemy_.motion(), enemy_.motion().speed, 0).position;
  const LoggedWave wave = enemy_.incoming().wave_of({turn, muzzle, enemy_.last_power()});
  prepared_ = {turn, wave.power, estimator_.recall(wave, situation())};
}

// A gun-heat wave is not real yet. On the next turn it either becomes real, or is taken back.
bool EnemyWaves::add_new_wave(const Tick& tick, const Context& context) {
  const LoggedWave* fired = enemy_.incoming().fired();
  bool changed = false;
  if (!waves_.empty() && !waves_.back().wave.real) {
    LoggedWave& gun_heat_wave = waves_.back().wave;
    gun_heat_wave.real = fired != nullptr && fired->turn == gun_heat_wave.turn &&
                         std::abs(fired->power - gun_heat_wave.power) < same_power;
    if (gun_heat_wave.real) return false;
    waves_.pop_back();
    changed = true;
  }
  if (fired != nullptr) {
    add(tick, *fired, context.targeting);
  } else if (context.uses_gun_heat_waves && enemy_.next_shot_turn() == tick.turn) {
    add(tick, enemy_.incoming().wave_of({tick.turn, enemy_.motion().position, enemy_.last_power()}),
        {});
  } else {
    return changed;
  }
  return true;
}

void EnemyWaves::add(const Tick& tick, const LoggedWave& wave, const Targeting& targeting) {
  const bool is_prepared = prepared_ && prepared_->turn == wave.turn &&
                           std::abs(prepared_->power - wave.power) < similar_power;
  EnemyWave& enemy_wave = waves_.emplace_back(
      wave, estimator_.forecast(
                wave, situation(),
                is_prepared ? prepared_->recalled : estimator_.recall(wave, situation())));
  enemy_wave.targeting = targeting;
  if (!settings_[surf_shadows]) return;
  for (const Bullet& bullet : tick.bullets) {
    enemy_wave.add_shadow(bullet.id,
                          cast_shadow(field(), wave, BulletPath::of(bullet, tick.turn), tick.turn));
  }
  for (const FriendlyBullet& bullet : friendly_) {
    enemy_wave.add_shadow(bullet.id, cast_shadow(field(), wave, bullet, tick.turn - 1));
  }
}

// Adds the shadows of our bullets that have just left, and takes back those of bullets that have
// ended.
bool EnemyWaves::update_own_shadows(const Tick& tick) {
  if (!settings_[surf_shadows]) return false;
  bool changed = false;
  for (EnemyWave& enemy_wave : waves_) {
    for (Bullet bullet : tick.events.shots) {
      // The event shows the bullet at the muzzle, and it has flown a step since.
      bullet.position += unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
      enemy_wave.add_shadow(bullet.id, cast_shadow(field(), enemy_wave.wave,
                                                   BulletPath::of(bullet, tick.turn), tick.turn));
      changed = true;
    }
    for (const BulletHit& hit : tick.events.hits) {
      changed = enemy_wave.drop_shadow(hit.bullet.id, tick.turn) || changed;
    }
    for (const BulletClash& clash : tick.events.clashes) {
      changed = enemy_wave.drop_shadow(clash.bullet.id, tick.turn) || changed;
    }
  }
  return changed;
}

// Adds and takes back the shadows of our teammates' bullets, of which we hear a turn late.
bool EnemyWaves::update_teammate_shadows(const Tick& tick,
                                         std::span<const FriendlyBullet> bullets) {
  if (!settings_[surf_shadows]) return false;
  bool changed = false;
  for (EnemyWave& enemy_wave : waves_) {
    for (const FriendlyBullet& bullet : bullets) {
      if (std::ranges::count(friendly_, bullet.id, &FriendlyBullet::id) > 0) continue;
      enemy_wave.add_shadow(bullet.id,
                            cast_shadow(field(), enemy_wave.wave, bullet, tick.turn - 1));
      changed = true;
    }
    for (const FriendlyBullet& bullet : friendly_) {
      if (std::ranges::count(bullets, bullet.id, &FriendlyBullet::id) > 0) continue;
      changed = enemy_wave.drop_shadow(bullet.id, tick.turn - 1) || changed;
    }
  }
  friendly_.assign(bullets.begin(), bullets.end());
  return changed;
}

// Learns from the waves that have shown their bullet or passed us, and drops them.
bool EnemyWaves::close_ended_waves(const Context& context) {
  const bool learns = context.learns_from_bullets;
  // This scores the models on a wave and drops it. It returns whether the bullet was meant for us.
  const auto close = [&](const LoggedWave& wave, FactorRange swept, std::optional<double> seen) {
    const auto enemy_wave =
        std::ranges::find(waves_, wave.turn, [](const EnemyWave& t) { return t.wave.turn; });
    if (enemy_wave == waves_.end()) return true;
    const bool was_aimed_at_us =
        !seen || enemy_wave->targeting.is_meant_for_us(enemy_wave->forecast.blend, *seen);
    if (learns && was_aimed_at_us) {
      const std::vector<FactorRange> watched = enemy_wave->ruled_out_ranges(swept);
      estimator_.judge(wave, enemy_wave->forecast,
                       {watched, seen, enemy_wave->targeting.aimed_at_us});
    }
    waves_.erase(enemy_wave);
    return was_aimed_at_us;
  };

  const std::size_t before = waves_.size();
  const Vec2 position = enemy_.incoming().history().latest().position;
  for (const auto& [wave, bullet, hit_us] : enemy_.seen_bullets()) {
    const double factor = wave.factor_along(bullet.direction);
    const bool was_aimed_at_us =
        close(wave, hit_us ? wave.swept | wave.cover(position) : wave.swept, factor);
    if (!learns || !was_aimed_at_us) continue;
    estimator_.learn_bullet(wave, factor);
    prepared_.reset();
    for (EnemyWave& enemy_wave : waves_)
      estimator_.revise(enemy_wave.forecast, enemy_wave.wave, situation());
  }
  for (const LoggedWave& wave : enemy_.incoming().passed()) {
    if (wave.real) close(wave, wave.swept, std::nullopt);
  }
  has_visits_to_learn_ = context.learns_from_visits;

  // The log has moved the other waves on. A real wave that it no longer has went by without
  // touching us.
  for (EnemyWave& enemy_wave : waves_) {
    if (const LoggedWave* logged = enemy_.incoming().find_flying(enemy_wave.wave.turn))
      enemy_wave.wave.swept = logged->swept;
  }
  std::erase_if(waves_, [&](const EnemyWave& enemy_wave) {
    return enemy_wave.wave.real && enemy_.incoming().find_flying(enemy_wave.wave.turn) == nullptr;
  });
  return waves_.size() != before;
}

}  // namespace epicycle
