// Circular targeting: where a bullet meets a bot that keeps its speed and its turn rate.
#pragma once

#include <cmath>
#include <stdexcept>

#include "epicycle/tick.hpp"

namespace epicycle {

/// An Arc predicts a bot that keeps a constant speed and turn rate, one turn at a time.
class Arc {
 public:
  Arc(const Motion& start, double turn_rate, const Field& field)
      : field_(field),
        position_(start.position),
        step_(unit_vector(start.direction) * start.speed),
        turn_(unit_vector(turn_rate)) {}

  /// Moves the prediction on by `turns`. Tank Royale moves a bot before it turns it, so a scanned
  /// direction is the direction of the next step.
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
  /// Returns whether the predicted path has run into a wall, which kept it inside the field.
  bool met_wall() const { return met_wall_; }

 private:
  Field field_;
  Vec2 position_;
  Vec2 step_;
  Vec2 turn_;
  bool met_wall_ = false;
};

/// Returns `target` advanced until a bullet from `muzzle` has reached it. `target` must be the bot
/// as of the tick whose answer fires the shot. The server tests a bullet one step ahead of its
/// position, so on its first turn it already reaches twice its speed. Throws std::invalid_argument
/// unless `bullet_speed` is above 0.
inline Arc intercept(Arc target, Vec2 muzzle, double bullet_speed) {
  if (bullet_speed <= 0) throw std::invalid_argument("A bullet's speed must be above 0.");
  double reach = bullet_speed;
  do {
    target.advance();
    reach += bullet_speed;
  } while (dot(target.position() - muzzle, target.position() - muzzle) > reach * reach);
  return target;
}

/// Smoothing says what share of each of TrackedBot's estimates is kept from one turn to the next. A
/// share is from 0, for no smoothing, to below 1.
struct Smoothing {
  double turn_rate = 0;
  double speed = 0;
};

/// A TrackedBot is a bot's last scan, together with its turn rate, which takes two scans to
/// measure.
struct TrackedBot : Scan {
  /// The turn of the last scan.
  int scan_turn = 0;
  /// The bot's turn rate in degrees a turn, positive to the left. It is 0 until the second scan.
  double turn_rate = 0;
  /// The speed to predict with: the scanned one, smoothed if `update` is told to.
  double steady_speed = 0;
  /// The number of scans so far, which is 0 until the bot has been seen.
  int scan_count = 0;

  /// Adds a scan from the tick of `turn`. Tracking starts afresh if the scan is of another bot, or
  /// is no later than the last one. A bot can turn half way round in 18 turns, so scan more often
  /// than that.
  void update(const Scan& scan, int turn, Smoothing smoothing = {}) {
    if (scan_count == 0 || scan.id != id || turn <= scan_turn) {
      *this = {scan, turn, 0, scan.speed, 1};
      return;
    }
    const int turns = turn - scan_turn;
    // Smoothing is applied per turn, so that an estimate fades equally fast however often scans
    // come.
    const auto smoothed = [turns](double estimate, double measured, double kept) {
      return kept == 0 ? measured : std::lerp(measured, estimate, std::pow(kept, turns));
    };
    const double measured_rate = relative_angle(scan.direction - direction) / turns;
    *this = {scan, turn,
             smoothed(turn_rate, measured_rate, scan_count > 1 ? smoothing.turn_rate : 0),
             smoothed(steady_speed, scan.speed, smoothing.speed), scan_count + 1};
  }

  /// Returns the bot's predicted path from the tick of `turn`, which must not be before the scan.
  Arc arc_from(int turn, const Field& field) const {
    Arc arc({position, direction, steady_speed}, turn_rate, field);
    arc.advance(turn - scan_turn);
    return arc;
  }
};

}  // namespace epicycle
