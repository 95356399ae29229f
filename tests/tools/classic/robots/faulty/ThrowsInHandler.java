package faulty;

import robocode.Robot;
import robocode.ScannedRobotEvent;

/** Throws from a handler, which classic Robocode only prints. */
public final class ThrowsInHandler extends Robot {
  @Override
  public void run() {
    turnRadarRight(Double.POSITIVE_INFINITY);
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    throw new IllegalStateException("butterfingers");
  }
}
