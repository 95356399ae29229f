package epicycle.classic;

import java.util.HashMap;
import java.util.Map;
import net.sf.robocode.peer.BulletCommand;
import net.sf.robocode.peer.BulletStatus;
import robocode.Bullet;
import robocode.BulletHitBulletEvent;
import robocode.BulletHitEvent;
import robocode.BulletMissedEvent;
import robocode.HitByBulletEvent;
import robocode.Rules;

/**
 * Fires the robot's bullets, and tells it what becomes of them and of those that hit it.
 *
 * <p>Tank Royale tests a bullet along its next step, against where bots are now. Classic Robocode
 * makes that very test at the start of the next turn, so hits are told a turn later.
 */
final class Bullets {
  /** The server fires only if some energy is left over, and counts this much as none. */
  private static final double LAST_DROP = 1e-7;

  private final BattleSetup game;
  private final Tank tank;
  private final Opponents opponents;
  /** From the server's number for a bullet to the robot's, by which its bullets are equal. */
  private final Map<Integer, Integer> ids = new HashMap<>();
  private Integer loadedId;

  Bullets(BattleSetup game, Tank tank, Opponents opponents) {
    this.game = game;
    this.tank = tank;
    this.opponents = opponents;
  }

  void fire(BulletCommand shot, double energy, Intent intent, PendingEvents pending) {
    double power = Math.min(shot.getPower(), energy - LAST_DROP);
    if (power < Rules.MIN_BULLET_POWER) {
      pending.bullets().add(new BulletStatus(shot.getBulletId(), tank.x(), tank.y(), null, false));
      return;
    }
    intent.firepower = power;
    intent.fireAssist = shot.isFireAssistValid() && tank.radarFollowedGun();
    loadedId = shot.getBulletId();
  }

  void observe(Message tick, PendingEvents now, PendingEvents next) {
    for (Message.Event fired : tick.events("BulletFiredEvent")) {
      ids.put(fired.bullet().bulletId(), loadedId);
      loadedId = null;
    }
    tick.bulletStates().forEach(bullet -> fly(bullet, now));
    for (Message.Event miss : tick.events("BulletHitWallEvent")) {
      now.events().add(new BulletMissedEvent(spend(miss.bullet(), 0, null, now)));
    }
    for (Message.Event clash : tick.events("BulletHitBulletEvent")) {
      fly(clash.bullet(), now);
      next.events().add(new BulletHitBulletEvent(
          spend(clash.bullet(), 0, null, next), spend(clash.hitBullet(), 0, null, next)));
    }
    for (Message.Event hit : tick.events("BulletHitBotEvent")) {
      String victim = game.nameOf(hit.victimId());
      Bullet bullet = spend(hit.bullet(), 1, victim, next);
      if (hit.victimId() == game.myId()) {
        next.events().add(
            new HitByBulletEvent(tank.bearing(bullet.getHeadingRadians() + Math.PI), bullet));
      } else {
        fly(hit.bullet(), now);
        next.events().add(
            new BulletHitEvent(victim, opponents.energy(hit.victimId(), hit.energy()), bullet));
      }
    }
  }

  private void fly(Message.Bullet bullet, PendingEvents pending) {
    pending.bullets().add(new BulletStatus(idOf(bullet), bullet.x(), bullet.y(), null, true));
  }

  /** Ends a bullet's flight, so many steps beyond where the server has it. */
  private Bullet spend(Message.Bullet bullet, int steps, String victim, PendingEvents pending) {
    double heading = Angles.heading(bullet.direction());
    double way = steps * Rules.getBulletSpeed(bullet.power());
    double x = bullet.x() + way * Math.sin(heading);
    double y = bullet.y() + way * Math.cos(heading);
    pending.bullets().add(new BulletStatus(idOf(bullet), x, y, victim, false));
    return new Bullet(
        heading, x, y, bullet.power(), game.nameOf(bullet.ownerId()), victim, false, idOf(bullet));
  }

  /** The robot's numbers are positive, so no bullet that it did not fire equals one that it did. */
  private int idOf(Message.Bullet bullet) {
    Integer id = ids.get(bullet.bulletId());
    return id != null ? id : -bullet.bulletId();
  }
}
