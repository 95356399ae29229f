// Circular targeting: where a bullet meets a bot that keeps its speed and its turn rate.
#pragma once

#include <cmath>
#include <stdexcept>

#include "epicycle/tick.hpp"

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
/// it already reaches twice its speed. Throws std::invalid_argument if that is not above 0.
inline Arc intercept(Arc target, Vec2 muzzle, double bullet_speed) {
  if (bullet_speed <= 0) throw std::invalid_argument("A bullet's speed must be above 0.");
  double reach = bullet_speed;
  do {
    target.advance();
    reach += bullet_speed;
  } while (dot(target.position() - muzzle, target.position() - muzzle) > reach * reach);
  return target;
}

/// The share of an estimate that is kept from one turn to the next, from 0 to below 1.
struct Smoothing {
  double turn_rate = 0;
  double speed = 0;
};

/// A bot's last scan, and what the earlier ones add: a scan does not tell how fast it turns.
struct TrackedBot : Scan {
  int scan_turn = 0;
  /// Degrees a turn, positive to the left. It is 0 until there have been two scans.
  double turn_rate = 0;
  /// The speed to predict with: the scanned one, smoothed if `update` is told to.
  double steady_speed = 0;
  /// 0 until it has been seen.
  int scan_count = 0;

  /// Takes in a scan from the tick of `turn`. One of another bot, or from no later a turn than the
  /// last, starts afresh. A bot can turn half way round in 18 turns, so scan more often than that.
  void update(const Scan& scan, int turn, Smoothing smoothing = {}) {
    if (scan_count == 0 || scan.id != id || turn <= scan_turn) {
      *this = {scan, turn, 0, scan.speed, 1};
      return;
    }
    const int turns = turn - scan_turn;
    // By the turn, so that an estimate fades as fast whether scans come often or seldom.
    const auto smoothed = [turns](double estimate, double measured, double kept) {
      return kept == 0 ? measured : std::lerp(measured, estimate, std::pow(kept, turns));
    };
    const double measured_rate = relative_angle(scan.direction - direction) / turns;
    *this = {scan, turn,
             smoothed(turn_rate, measured_rate, scan_count > 1 ? smoothing.turn_rate : 0),
             smoothed(steady_speed, scan.speed, smoothing.speed), scan_count + 1};
  }

  /// Its path from the tick of `turn`, which is not before the scan.
  Arc arc_from(int turn, const Field& field) const {
    Arc arc({position, direction, steady_speed}, turn_rate, field);
    arc.advance(turn - scan_turn);
    return arc;
  }
};

}  // namespace epicycle
