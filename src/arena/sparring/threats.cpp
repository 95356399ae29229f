#include "arena/sparring/threats.hpp"

#include <algorithm>
#include <utility>

namespace epicycle::arena::sparring {
namespace {

/// Calls `visit(bin, part)` with the part of each bin that lies between two guess factors.
void for_bins_between(double low, double high, auto visit) {
  const double from = Profile::place_of(std::min(low, high)) + 0.5;
  const double to = Profile::place_of(std::max(low, high)) + 0.5;
  for (auto bin = static_cast<std::size_t>(from); bin <= static_cast<std::size_t>(to); ++bin) {
    const auto edge = static_cast<double>(bin);
    visit(bin, static_cast<float>(std::min(to, edge + 1) - std::max(from, edge)));
  }
}

/// Marks the bearings at which the wave's bullet would meet `bullet`. Over one turn both radii are
/// taken to change evenly along our bullet's step.
void cast_shadow(Threat& threat, const Bullet& bullet, int now) {
  const Vec2 step = unit_vector(bullet.direction) * rules::bullet_speed(bullet.power);
  Vec2 start = bullet.position;
  double start_radius = distance(threat.origin, start);
  for (int turn = now; start_radius > threat.reach(turn - 1); ++turn) {
    const double end_radius = distance(threat.origin, start + step);
    if (end_radius >= start_radius) return;
    if (end_radius < threat.reach(turn)) {
      const auto factor_at = [&](double radius) {
        const double part = (start_radius - radius) / (start_radius - end_radius);
        return threat.guess_factor(start + step * std::clamp(part, 0.0, 1.0));
      };
      for_bins_between(factor_at(threat.reach(turn)), factor_at(threat.reach(turn - 1)),
                       [&](std::size_t bin, float part) {
                         float& exposure = threat.exposure.bins[bin];
                         exposure = std::max(exposure - part, 0.0F);
                       });
    }
    start += step;
    start_radius = end_radius;
  }
}

}  // namespace

double Threat::danger_between(double low, double high) const {
  float sum = 0;
  for_bins_between(low, high, [&](std::size_t bin, float part) {
    sum += part * danger.bins[bin] * exposure.bins[bin];
  });
  return sum;
}

Threats::Threats(DangerModel model) : model_(std::move(model)) {}

void Threats::update(const Senses& senses) {
  const Tick& tick = *senses.tick;
  if (std::exchange(round_, tick.round) != tick.round) waves_.clear();

  for (const Bullet& bullet : tick.bullets) {
    const bool is_new = std::ranges::count(tick.events.shots, bullet.id, &Bullet::id) > 0;
    if (!model_.sees_shadows || !is_new) continue;
    for (Threat& threat : waves_) cast_shadow(threat, bullet, tick.turn);
  }
  for (const Enemy& enemy : senses.enemies) {
    if (enemy.shot_power == 0) continue;
    Threat& threat = waves_.emplace_back(Threat{incoming_wave(senses, enemy)});
    threat.exposure.bins.fill(1);
    assess(threat);
    if (!model_.sees_shadows) continue;
    for (const Bullet& bullet : tick.bullets) cast_shadow(threat, bullet, tick.turn);
  }

  for (const BulletHit& hit : tick.events.hits) {
    if (hit.victim == senses.game.my_id && learn_from(hit.bullet, tick.turn)) ++hits_taken_;
  }
  for (const BulletClash& clash : tick.events.clashes) learn_from(clash.other, tick.turn);

  retire_passed_waves(senses.me);
  std::ranges::sort(waves_, {}, [&](const Threat& threat) {
    return (distance(threat.origin, senses.me.position) - threat.reach(tick.turn)) /
           rules::bullet_speed(threat.power);
  });
}

bool Threats::learn_from(const Bullet& bullet, int now) {
  const auto wave =
      std::ranges::find_if(waves_, [&](const Threat& each) { return carries(each, bullet, now); });
  if (wave == waves_.end()) return false;
  teach(model_.bullets, wave->features, wave->guess_factor(bullet.position));
  waves_met_ += wave->has_reached_us ? 0 : 1;
  waves_.erase(wave);
  for (Threat& threat : waves_) assess(threat);
  return true;
}

void Threats::retire_passed_waves(const Track& me) {
  for (Threat& threat : waves_) {
    if (threat.has_reached_us || threat.reach(me.turn) < distance(threat.origin, me.position)) {
      continue;
    }
    threat.has_reached_us = true;
    ++waves_met_;
    teach(model_.flattener, threat.features, threat.guess_factor(me.position));
  }
  std::erase_if(waves_, [&](const Threat& threat) {
    return threat.reach(me.turn) > distance(threat.origin, me.position) + rules::bot_radius;
  });
}

void Threats::assess(Threat& threat) {
  Profile danger = consult(model_.bullets, threat.features);
  const double guesswork = 1 / (1 + 2 * hits_taken_);
  danger.add(0, guesswork);
  if (model_.expects_lead) danger.add(threat.features.lateral_speed, guesswork / 2);

  // Twenty imagined misses keep a few early hits from switching the flattener on.
  const double hit_rate = hits_taken_ / (waves_met_ + 20);
  if (hit_rate > model_.flatten_above) {
    const Profile visits = consult(model_.flattener, threat.features);
    std::ranges::transform(danger.bins, visits.bins, danger.bins.begin(), std::plus());
  }

  threat.danger = {};
  threat.danger.blend(danger.blurred(0.1), 1);
  // Some danger everywhere makes it worth being narrow: far away, or in a shadow.
  for (float& bin : threat.danger.bins) bin += static_cast<float>(2 * hit_rate / Profile::size);
}

}  // namespace epicycle::arena::sparring
