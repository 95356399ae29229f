package unruly;

import robocode.Robot;
import robocode.ScannedRobotEvent;

/** Throws from a handler twelve times, which classic Robocode only prints, and then fires. */
public final class ThrowsInHandler extends Robot {
  private static int scans;

  @Override
  public void run() {
    turnGunRight(Double.POSITIVE_INFINITY);
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    if (++scans <= 12) {
      Integer.parseInt("scan " + scans);
    }
    fire(3);
  }
}
