// How well one bot hits another, in a form that carries over between distances and bullet powers.
#pragma once

#include <algorithm>

#include "api/game/bearing.hpp"
#include "bot/settings/settings.hpp"
#include "bot/tracking/escape.hpp"

namespace epicycle {

inline const Setting<double> tracker_hit_rate_retention(
    "tracker.hit_rate_retention", 0.999, {0.9, 1},
    "The fraction of a bot's record of hits that outlasts each of its shots.", Tag::waves);

inline const Setting<double> tracker_prior_skill(
    "tracker.prior_skill", 1.4, {0.1, 5},
    "How many times as often as a random gun a bot is taken to hit, before it has fired. It is "
    "above 1 since few targets use their whole escape angle.",
    Tag::waves);

inline const Setting<double> tracker_prior_hits(
    "tracker.prior_hits", 1.5, {0.1, 50},
    "How many hits the first guess at a bot's hit rate, `tracker.prior_skill`, counts for.",
    Tag::waves);

/// Counts a bot's hits against those of a "random gun", which fires anywhere within the escape
/// angle.
class HitRate {
 public:
  explicit HitRate(const Settings& settings) : settings_(settings) {}

  /// Returns the chance that a random gun hits with a shot of this range and power.
  static double random_chance(double range, double power) {
    const double half_width = quick_angle({range, rules::bot_radius});
    return std::min(half_width / open_escape_angle(rules::bullet_speed(power)), 1.0);
  }

  /// Counts a shot. `aimed_at_it` is the chance that the shot was aimed at this target at all.
  void add_shot(double range, double power, double aimed_at_it = 1) {
    const double retention = settings_[tracker_hit_rate_retention];
    hits_ *= retention;
    random_hits_ = random_hits_ * retention + aimed_at_it * random_chance(range, power);
  }
  void add_hit() { ++hits_; }

  /// Returns how many of the shots a random gun would have hit with, which measures the evidence.
  double random_hits() const { return random_hits_; }

  /// Returns how many times as often as a random gun the bot hits.
  double skill() const {
    const double prior_hits = settings_[tracker_prior_hits];
    return (hits_ + prior_hits * settings_[tracker_prior_skill]) / (random_hits_ + prior_hits);
  }

  /// Returns the chance that the bot hits with a shot of this range and power.
  double chance(double range, double power) const {
    return std::min(skill() * random_chance(range, power), 0.95);
  }

 private:
  const Settings& settings_;
  double hits_ = 0;
  double random_hits_ = 0;
};

}  // namespace epicycle
