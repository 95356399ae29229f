package epicycle.classic;

import robocode.Rules;

/** How classic Robocode gets a robot over a distance. Its velocities are signed units a turn. */
final class Drive {
  private Drive() { }

  /** The next velocity on the quickest way to a standstill `distance` ahead. */
  static double nextVelocity(double velocity, double distance, double maxVelocity) {
    if (distance < 0) {
      return -nextVelocity(-velocity, -distance, maxVelocity);
    }
    double wanted = Math.min(fastestToStopIn(distance), maxVelocity);
    if (velocity < 0) {
      // What braking leaves of the turn goes on speeding up the other way.
      return Math.min(wanted, Math.min(velocity + Rules.DECELERATION, velocity / 2 + 1));
    }
    return Math.max(velocity - Rules.DECELERATION, Math.min(wanted, velocity + Rules.ACCELERATION));
  }

  /** The way that a robot still goes after a step at this velocity, if it then brakes. */
  static double brakingDistance(double velocity) {
    double distance = 0;
    for (double speed = Math.abs(velocity); speed > 0; speed -= Rules.DECELERATION) {
      distance += Math.max(speed - Rules.DECELERATION, 0);
    }
    return distance;
  }

  /**
   * The target speed that brings a Tank Royale bot nearest to a velocity. Any target on the other
   * side of 0 has the same effect there, so a gentle reversal may be better served by a stop.
   */
  static double targetSpeed(double speed, double velocity) {
    double reversed = speed / 2 - Math.signum(speed);
    return speed * velocity < 0 && Math.abs(velocity) < Math.abs(reversed) / 2 ? 0 : velocity;
  }

  /** Steps of v, v - 2 and so on, n in all, cover n (v - n + 1), which is at most n (n + 1). */
  private static double fastestToStopIn(double distance) {
    for (int steps = 1; steps <= Rules.MAX_VELOCITY / Rules.DECELERATION; steps++) {
      if (distance <= steps * (steps + 1)) {
        return distance / steps + (steps - 1);
      }
    }
    return Rules.MAX_VELOCITY;
  }
}
