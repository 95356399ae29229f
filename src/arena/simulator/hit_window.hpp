// Judges a gun's aim against the path that its target really took.
#pragma once

#include "api/game/bearing.hpp"
#include "epicycle/waves.hpp"

namespace epicycle::arena {

/// The directions in which one shot would have hit one bot, had nothing been in its way.
class HitWindow {
 public:
  /// `shot` is at the muzzle, and first flies on `turn`. Angles are taken from the line to
  /// `target`.
  HitWindow(const Bullet& shot, int turn, Vec2 target)
      : first_turn_(turn),
        wave_{.source = shot.position,
              .speed = rules::bullet_speed(shot.power),
              .axis = unit_towards(shot.position, target)} {}

  /// Takes the target's position after each turn of the flight. Returns whether some direction hits
  /// it on this one.
  bool follow(int turn, Vec2 target) {
    const int flown = turn - first_turn_ + 1;
    const FactorRange touch = wave_.touch(target, flown);
    swept_ = swept_ | touch;
    has_passed_ = wave_.has_passed(target, flown);
    return !touch.empty();
  }

  /// Whether the target is out of every direction's reach for good.
  [[nodiscard]] bool has_passed() const { return has_passed_; }
  /// Returns the directions that hit, in degrees anticlockwise from `head_on`.
  [[nodiscard]] FactorRange angles() const { return swept_; }
  [[nodiscard]] double head_on() const { return direction_of(wave_.axis); }
  [[nodiscard]] bool holds(double direction) const {
    return swept_.contains(wave_.factor_along(direction));
  }

 private:
  int first_turn_;
  /// The wave leaves on turn 0, and its guess factors are degrees.
  Wave wave_;
  FactorRange swept_;
  bool has_passed_ = false;
};

}  // namespace epicycle::arena
