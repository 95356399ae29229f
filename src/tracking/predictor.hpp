// The circular predictor: where a bullet meets a bot that keeps its speed and its turn rate.
#pragma once

#include "epicycle/rules.hpp"

namespace epicycle {

/// A bot played forward at a constant speed and turn rate, a turn at a time.
class Arc {
 public:
  Arc(const Motion& start, double turn_rate, const Field& field)
      : field_(field),
        position_(start.position),
        step_(unit_vector(start.direction) * start.speed),
        turn_(unit_vector(turn_rate)) {}

  /// Tank Royale moves a bot before it turns it, so a scanned direction is that of the next step.
  void advance(int turns = 1) {
    for (int turn = 0; turn < turns; ++turn) {
      position_ += step_;
      if (!rules::fits(field_, position_)) {
        position_ = rules::nearest_fit(field_, position_);
        met_wall_ = true;
      }
      step_ = rotated(step_, turn_);
    }
  }

  Vec2 position() const { return position_; }
  /// Whether a wall has had to hold the path inside the field.
  bool met_wall() const { return met_wall_; }

 private:
  Field field_;
  Vec2 position_;
  Vec2 step_;
  Vec2 turn_;
  bool met_wall_ = false;
};

/// `target`, which is as of the tick whose answer fires the shot, played on until the bullet has
/// caught up with it. The server tests a bullet a step ahead of its position, so on its first turn
/// it already reaches twice its speed.
inline Arc intercept(Arc target, Vec2 muzzle, double bullet_speed) {
  double reach = bullet_speed;
  do {
    target.advance();
    reach += bullet_speed;
  } while (dot(target.position() - muzzle, target.position() - muzzle) > reach * reach);
  return target;
}

}  // namespace epicycle
