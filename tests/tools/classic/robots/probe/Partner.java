package probe;

/** Shoots the probe, shoots down its bullet, rams it and dies. */
public final class Partner extends ScriptedRobot {
  @Override
  void act() {
    takePlace(500, 270, 400);
    shoot(420, 3);
    turnGunRight(45);
    shoot(500, 1);
    waitUntil(650);
    ahead(100);
    back(100);
  }
}
