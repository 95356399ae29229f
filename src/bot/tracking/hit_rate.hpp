#pragma once

#include <algorithm>

#include "bot/settings/settings.hpp"
#include "bot/tracking/escape.hpp"
#include "bot/tracking/wave.hpp"

namespace epicycle {

/// How well one bot hits another, in a form that carries over between distances and powers: its
/// hits over those that firing at random within the escape angle would have had.
class HitRate {
 public:
  explicit HitRate(const TrackerSettings& settings) : settings_(settings) {}

  static double random_chance(double range, double power) {
    const double half_width = quick_angle({range, rules::bot_radius});
    return std::min(half_width / open_escape_angle(rules::bullet_speed(power)), 1.0);
  }

  /// `aimed_at_it` is the chance that the shot was aimed at that bot at all.
  void add_shot(double range, double power, double aimed_at_it = 1) {
    hits_ *= settings_.hit_rate_retention;
    random_hits_ =
        random_hits_ * settings_.hit_rate_retention + aimed_at_it * random_chance(range, power);
  }
  void add_hit() { ++hits_; }

  /// What a random gun would have hit, which is how much `skill` rests on.
  double random_hits() const { return random_hits_; }
  double skill() const {
    return (hits_ + settings_.prior_hits * settings_.prior_skill) /
           (random_hits_ + settings_.prior_hits);
  }
  double chance(double range, double power) const {
    return std::min(skill() * random_chance(range, power), 0.95);
  }

 private:
  const TrackerSettings& settings_;
  double hits_ = 0;
  double random_hits_ = 0;
};

}  // namespace epicycle
