package epicycle.classic;

import robocode.util.Utils;

/**
 * A heading is classic: radians, clockwise from north. A direction is Tank Royale's: degrees,
 * anticlockwise from east.
 */
final class Angles {
  private Angles() { }

  static double heading(double direction) {
    return Utils.normalAbsoluteAngle(Math.toRadians(90 - direction));
  }

  static double headingOf(double dx, double dy) {
    return Math.atan2(dx, dy);
  }

  /** The shortest turn from a direction to a heading, in degrees to the left. */
  static double leftTurn(double direction, double heading) {
    return Math.IEEEremainder(90 - Math.toDegrees(heading) - direction, 360);
  }

  static double limit(double turn, double most) {
    return Math.max(-most, Math.min(turn, most));
  }
}
