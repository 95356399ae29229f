package probe;

import robocode.Condition;
import robocode.MoveCompleteCondition;

/** Drives, scans, shoots, hits a wall, rams its partner and kills it. */
public final class Probe extends ScriptedRobot {
  @Override
  void act() {
    takePlace(200, 90, 150);
    curve();
    takePlace(200, 90, 400);
    turnRadarRight(360);
    shoot(410, 2);
    addCustomEvent(new Condition("hurt", 60) {
      @Override
      public boolean test() {
        return getEnergy() < 90 && getTime() < 450;
      }
    });
    setEventPriority("ScannedRobotEvent", 55);
    while (getTime() < 455) {
      scan();
    }
    turnGunRight(90);
    shoot(470, 1);
    turnGunLeft(135);
    shoot(500, 1);
    turnGunRight(45);
    waitUntil(520);
    back(300);
    back(10);
    ahead(500);
    back(60);
    for (long time = 700; getOthers() > 0; time += 20) {
      shoot(time, 3);
      for (int turn = 0; turn < 10 && getOthers() > 0; turn++) {
        scan();
      }
    }
  }

  private void curve() {
    forgetPlace();
    setTurnRight(100);
    setAhead(150);
    waitUntil(getTime() + 8);
    setTurnGunRight(200);
    setTurnRadarRight(400);
    waitFor(new MoveCompleteCondition(this));
    setAdjustGunForRobotTurn(true);
    setAdjustRadarForGunTurn(true);
    setBack(90);
    setTurnLeft(60);
    setTurnGunRight(130);
    setTurnRadarLeft(400);
    waitUntil(getTime() + 7);
    setAhead(77.7);
    waitUntil(getTime() + 10);
    setMaxVelocity(3.3);
    setMaxTurnRate(2);
    turnLeft(15);
    setMaxVelocity(8);
    setMaxTurnRate(10);
    setAhead(200);
    waitUntil(getTime() + 6);
    ahead(3);
    setAdjustGunForRobotTurn(false);
    setAdjustRadarForGunTurn(false);
  }
}
