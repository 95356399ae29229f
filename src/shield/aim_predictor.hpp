#pragma once

#include <array>
#include <cstddef>

#include "settings/settings.hpp"
#include "tracking/enemy.hpp"

namespace epicycle {

/// Learns exactly how an enemy aims at a bot that stands still. Guns differ in where they take
/// themselves to be when they work out the bearing. It lasts for a game.
class AimPredictor {
 public:
  static constexpr std::size_t rule_count = 5;
  using Bearings = std::array<double, rule_count>;

  explicit AimPredictor(const ShieldSettings& settings) : settings_(settings) {}

  /// The direction of the wave's bullet by each rule.
  static Bearings bearings(const Enemy& enemy, const Wave& wave);

  /// The direction that the rule with the best record gives. Ties go to the commoner rule.
  double predict(const Bearings& bearings) const;
  /// A bullet was seen to fly along `direction`.
  void confirm(const Bearings& bearings, double direction);
  /// A parry has shown that it did not.
  void refute(const Bearings& bearings, double direction);

 private:
  bool agree(double a, double b) const;

  const ShieldSettings& settings_;
  std::array<double, rule_count> records_{};
};

}  // namespace epicycle
