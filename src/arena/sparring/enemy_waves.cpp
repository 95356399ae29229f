#include "arena/sparring/enemy_waves.hpp"

#include <algorithm>
#include <utility>

namespace epicycle::arena::sparring {
namespace {

/// Calls `visit(bin, part)` with the part of each bin that lies between two guess factors.
void for_bins_between(double low, double high, auto visit) {
  const double from = Histogram::place_of(std::min(low, high)) + 0.5;
  const double to = Histogram::place_of(std::max(low, high)) + 0.5;
  for (auto bin = static_cast<std::size_t>(from); bin <= static_cast<std::size_t>(to); ++bin) {
    const auto edge = static_cast<double>(bin);
    visit(bin, static_cast<float>(std::min(to, edge + 1) - std::max(from, edge)));
  }
}

/// Marks the bullet shadow that our `bullet` casts on a wave. Within a turn, the bullet's distance
/// from the wave's origin is taken to change at a constant rate.
void cast_shadow(EnemyWave& enemy_wave, const Bullet& bullet, int now) {
  const Vec2 step = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
  Vec2 start = bullet.position;
  double start_radius = distance(enemy_wave.origin, start);
  for (int turn = now; start_radius > enemy_wave.reach(turn - 1); ++turn) {
    const double end_radius = distance(enemy_wave.origin, start + step);
    if (end_radius >= start_radius) return;
    if (end_radius < enemy_wave.reach(turn)) {
      const auto factor_at = [&](double radius) {
        const double part = (start_radius - radius) / (start_radius - end_radius);
        return enemy_wave.guess_factor(start + step * std::clamp(part, 0.0, 1.0));
      };
      for_bins_between(factor_at(enemy_wave.reach(turn)), factor_at(enemy_wave.reach(turn - 1)),
                       [&](std::size_t bin, float part) {
                         float& exposure = enemy_wave.exposure.bins[bin];
                         exposure = std::max(exposure - part, 0.0F);
                       });
    }
    start += step;
    start_radius = end_radius;
  }
}

}  // namespace

double EnemyWave::danger_between(double low, double high) const {
  float sum = 0;
  for_bins_between(low, high, [&](std::size_t bin, float part) {
    sum += part * danger.bins[bin] * exposure.bins[bin];
  });
  return sum;
}

EnemyWaves::EnemyWaves(DangerModel model) : model_(std::move(model)) {}

void EnemyWaves::update(const Tracker& tracker) {
  const Tick& tick = *tracker.tick;
  if (std::exchange(round_, tick.round) != tick.round) waves_.clear();

  for (const Bullet& bullet : tick.bullets) {
    const bool is_new = std::ranges::count(tick.events.shots, bullet.id, &Bullet::id) > 0;
    if (!model_.sees_shadows || !is_new) continue;
    for (EnemyWave& enemy_wave : waves_) cast_shadow(enemy_wave, bullet, tick.turn);
  }
  for (const Enemy& enemy : tracker.enemies) {
    if (enemy.shot_power == 0) continue;
    EnemyWave& enemy_wave = waves_.emplace_back(EnemyWave{incoming_wave(tracker, enemy)});
    enemy_wave.exposure.bins.fill(1);
    assess(enemy_wave);
    if (!model_.sees_shadows) continue;
    for (const Bullet& bullet : tick.bullets) cast_shadow(enemy_wave, bullet, tick.turn);
  }

  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == tracker.game.my_id && learn_from(hit.bullet, tick.turn)) ++hits_taken_;
  }
  for (const BulletClash& clash : tick.events.clashes) learn_from(clash.other, tick.turn);

  retire_passed_waves(tracker.me);
  std::ranges::sort(waves_, {}, [&](const EnemyWave& enemy_wave) {
    return (distance(enemy_wave.origin, tracker.me.position) - enemy_wave.reach(tick.turn)) /
           rules::bullet_speed(enemy_wave.power);
  });
}

bool EnemyWaves::learn_from(const Bullet& bullet, int now) {
  const auto wave = std::ranges::find_if(
      waves_, [&](const EnemyWave& each) { return carries(each, bullet, now); });
  if (wave == waves_.end()) return false;
  learn_all(model_.bullets, wave->features, wave->guess_factor(bullet.position));
  waves_met_ += wave->has_reached_us ? 0 : 1;
  waves_.erase(wave);
  for (EnemyWave& enemy_wave : waves_) assess(enemy_wave);
  return true;
}

void EnemyWaves::retire_passed_waves(const Track& me) {
  for (EnemyWave& enemy_wave : waves_) {
    if (enemy_wave.has_reached_us ||
        enemy_wave.reach(me.turn) < distance(enemy_wave.origin, me.position)) {
      continue;
    }
    enemy_wave.has_reached_us = true;
    ++waves_met_;
    learn_all(model_.flattener, enemy_wave.features, enemy_wave.guess_factor(me.position));
  }
  std::erase_if(waves_, [&](const EnemyWave& enemy_wave) {
    return enemy_wave.reach(me.turn) > distance(enemy_wave.origin, me.position) + rules::bot_radius;
  });
}

void EnemyWaves::assess(EnemyWave& enemy_wave) {
  Histogram danger = predict_all(model_.bullets, enemy_wave.features);
  const double guesswork = 1 / (1 + 2 * hits_taken_);
  danger.add(0, guesswork);
  if (model_.expects_lead) danger.add(enemy_wave.features.lateral_speed, guesswork / 2);

  // Twenty extra misses are assumed, so that a few early hits do not switch the flattener on.
  const double hit_rate = hits_taken_ / (waves_met_ + 20);
  if (hit_rate > model_.flatten_above) {
    const Histogram visits = predict_all(model_.flattener, enemy_wave.features);
    std::ranges::transform(danger.bins, visits.bins, danger.bins.begin(), std::plus());
  }

  enemy_wave.danger = {};
  enemy_wave.danger.blend(danger.blurred(0.1), 1);
  // A little danger in every bin makes the bot prefer to cover few bins, which it does far from the
  // enemy or in a shadow.
  for (float& bin : enemy_wave.danger.bins)
    bin += static_cast<float>(2 * hit_rate / Histogram::size);
}

}  // namespace epicycle::arena::sparring
