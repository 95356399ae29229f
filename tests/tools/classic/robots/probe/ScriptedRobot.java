package probe;

import java.util.StringJoiner;
import robocode.AdvancedRobot;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.CustomEvent;
import robocode.DeathEvent;
import robocode.Event;
import robocode.HitByBulletEvent;
import robocode.HitRobotEvent;
import robocode.HitWallEvent;
import robocode.RobotDeathEvent;
import robocode.RoundEndedEvent;
import robocode.ScannedRobotEvent;
import robocode.StatusEvent;
import robocode.WinEvent;
import robocode.util.Utils;

/**
 * Prints all that it sees in the first round, as `seen TIME WHAT VALUE...`. Two of them meet on a
 * line from west to east, where a square and a circle have the same edge.
 */
public abstract class ScriptedRobot extends AdvancedRobot {
  private boolean isWatching;
  private boolean knowsPlace = true;
  private Bullet fired;

  /** Plays the part. */
  abstract void act();

  @Override
  public void run() {
    if (getRoundNum() > 0) {
      while (true) {
        ahead(1000);
        turnRight(100);
      }
    }
    note("start", getName(), getEnergy(), getGunHeat(), getOthers(), getNumRounds(),
        getBattleFieldWidth(), getBattleFieldHeight(), getGunCoolingRate());
    act();
    while (getOthers() > 0) {
      execute();
    }
    isWatching = false;
  }

  final void takePlace(double x, double heading, long time) {
    isWatching = false;
    turnRightRadians(Utils.normalRelativeAngle(
        Math.atan2(x - getX(), 300 - getY()) - getHeadingRadians()));
    ahead(Math.hypot(x - getX(), 300 - getY()));
    turnRight(Utils.normalRelativeAngleDegrees(heading - getHeading()));
    turnGunRight(Utils.normalRelativeAngleDegrees(heading - getGunHeading()));
    turnRadarRight(Utils.normalRelativeAngleDegrees(heading - getRadarHeading()));
    waitUntil(time);
    isWatching = true;
    knowsPlace = true;
  }

  /** For a curve, on which the two games put a robot in different places. */
  final void forgetPlace() {
    knowsPlace = false;
  }

  final void waitUntil(long time) {
    while (getTime() < time) {
      execute();
    }
  }

  final void shoot(long time, double power) {
    waitUntil(time);
    fired = fireBullet(power);
    note("heat", getGunHeat());
  }

  final void note(String what, Object... values) {
    StringJoiner line = new StringJoiner(" ").add("seen").add(Long.toString(getTime())).add(what);
    for (Object value : values) {
      line.add(String.valueOf(value instanceof Double real ? Math.round(real * 1e4) / 1e4 : value));
    }
    out.println(line);
  }

  private void see(Event event, Object... values) {
    if (isWatching) {
      note(event.getClass().getSimpleName() + "@" + event.getTime(), values);
    }
  }

  private void seeBullet(Event event, Bullet bullet, Object... values) {
    see(event, values);
    if (isWatching) {
      note("bullet", bullet.getPower(), angle(bullet.getHeading()), bullet.getX(), bullet.getY(),
          bullet.isActive(), bullet.getName().equals(getName()));
      // Classic Robocode 1.9.3 numbers every robot's bullets alike, so only one's own are compared.
      note(bullet.getName().equals(getName()) ? "own" : "foreign", bullet.equals(fired));
    }
  }

  /** Rounding must not tip a compass point over the end of its range. */
  private static double angle(double degrees) {
    return Utils.normalAbsoluteAngleDegrees(degrees + 0.5) - 0.5;
  }

  @Override
  public void onStatus(StatusEvent event) {
    see(event, knowsPlace ? getX() : 0, knowsPlace ? getY() : 0, getEnergy(), getVelocity(),
        angle(getHeading()), angle(getGunHeading()), angle(getRadarHeading()), getOthers(),
        getDistanceRemaining(), getTurnRemaining(), getGunTurnRemaining(), getRadarTurnRemaining());
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    if (knowsPlace && getTime() > 400) {
      see(event, angle(event.getBearing()), event.getDistance(), event.getEnergy(),
          angle(event.getHeading()), event.getVelocity());
    }
  }

  @Override
  public void onBulletHit(BulletHitEvent event) {
    seeBullet(event, event.getBullet(), event.getEnergy(), fired.isActive(),
        event.getName().equals(fired.getVictim()));
  }

  @Override
  public void onHitByBullet(HitByBulletEvent event) {
    seeBullet(event, event.getBullet(), angle(event.getBearing()));
  }

  @Override
  public void onBulletHitBullet(BulletHitBulletEvent event) {
    seeBullet(event, event.getBullet());
    seeBullet(event, event.getHitBullet());
  }

  @Override
  public void onBulletMissed(BulletMissedEvent event) {
    seeBullet(event, event.getBullet());
  }

  @Override
  public void onHitWall(HitWallEvent event) {
    see(event, angle(event.getBearing()));
  }

  @Override
  public void onHitRobot(HitRobotEvent event) {
    see(event, angle(event.getBearing()), event.getEnergy(), event.isMyFault());
  }

  @Override
  public void onCustomEvent(CustomEvent event) {
    see(event, event.getCondition().getName());
  }

  @Override
  public void onRobotDeath(RobotDeathEvent event) {
    see(event);
  }

  @Override
  public void onDeath(DeathEvent event) {
    see(event);
  }

  @Override
  public void onWin(WinEvent event) {
    see(event);
  }

  @Override
  public void onRoundEnded(RoundEndedEvent event) {
    see(event, event.getRound(), event.getTurns(), event.getTotalTurns());
  }
}
