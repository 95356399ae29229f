package probe;

import robocode.AdvancedRobot;
import robocode.RobotDeathEvent;

/** Stands with its radar spinning, and prints who dies. The battle is the same every time. */
public final class DeathLogger extends AdvancedRobot {
  @Override
  public void run() {
    turnRadarRight(Double.POSITIVE_INFINITY);
  }

  @Override
  public void onRobotDeath(RobotDeathEvent event) {
    out.println("died " + getRoundNum() + " " + event.getName().split(" ")[0] + " " + getTime());
  }
}
