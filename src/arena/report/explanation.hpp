// Why a shot hit or missed, from the recording alone.
#pragma once

#include <optional>
#include <vector>

#include "arena/recording/reader.hpp"
#include "arena/simulator/hit_window.hpp"

namespace epicycle::arena::report {

struct Explanation {
  BotId target = 0;
  /// Whether there were several enemies, and no note says which was meant.
  bool is_guess = false;
  /// The last turn that the shooter had seen when it turned its gun, and the distance then.
  int seen_turn = 0;
  double range = 0;
  /// Degrees anticlockwise from head-on at guess factor 1.
  double unit = 0;
  HitWindow window;
  /// The turn on which it hit the target, or on which its line passed nearest to it. There is none
  /// if the target or the round did not last that long.
  std::optional<int> arrival{};
  /// From the bullet to the target's edge on that turn; below 0 if they overlap.
  double gap = 0;
  /// The note's forecast, or else the target's true motion on `seen_turn`.
  ArcForecast forecast{};
  /// The note's aims, or else those of the head-on, linear and circular guns.
  std::vector<GunAim> aims{};
  /// The note's forecast, a point for each turn until the bullet would have met it.
  std::vector<Vec2> arc{};

  [[nodiscard]] double guess_factor(double direction) const {
    return relative_angle(direction - window.head_on()) / unit;
  }
};

/// There is none if no enemy was on the field.
std::optional<Explanation> explain(const FiredShot& shot, const Round& round,
                                   const Overview& overview);

}  // namespace epicycle::arena::report
