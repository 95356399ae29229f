// The two reasons not to fire a shot that a gun has chosen.
#pragma once

#include <span>
#include <vector>

#include "bot/tracking/known_bots.hpp"

namespace epicycle {

/// Knows the directions in which a shot would endanger a teammate.
class LineOfFire {
 public:
  LineOfFire(const Settings& settings, std::span<const Teammate> teammates, const Shot& shot);

  bool is_clear(double direction) const;

 private:
  /// A sector of directions, in degrees.
  struct Sector {
    double middle;
    double half_width;
  };

  std::vector<Sector> blocked_;
};

/// Whether our bullets in flight will kill the enemy if it holds its arc, so that one more would be
/// wasted. This stops being so on the turn that the enemy is seen to dodge.
bool will_die_already(const Field& field, const Tick& tick, const Track& enemy);

}  // namespace epicycle
