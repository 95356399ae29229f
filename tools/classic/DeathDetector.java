package epicycle.classic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import robocode.Rules;
import robocode.util.Utils;

/**
 * Finds out who has died. Server 1.1 gives only the number of enemies left, so when that falls, the
 * dead are those that were seen to run out of energy, or that the radar can no longer find.
 */
final class DeathDetector {
  private static final List<String> BLOWS = List.of("BulletHitBotEvent", "BotHitBotEvent");

  private final int myId;
  private final Map<Integer, Sighting> living = new TreeMap<>();
  private final Set<Integer> dead = new HashSet<>();
  private final int enemies;

  DeathDetector(int myId, int enemies) {
    this.myId = myId;
    this.enemies = enemies;
  }

  /** Returns the enemies that are newly known to be dead. */
  List<Integer> observe(Message tick) {
    Message.BotState self = tick.botState();
    living.values().forEach(sighting -> sighting.age(self));
    for (Message.Event scan : tick.events("ScannedBotEvent")) {
      dead.remove(scan.scannedBotId());
      living.put(scan.scannedBotId(), new Sighting(self, scan));
    }
    List<Integer> found = new ArrayList<>();
    for (Message.Event event : tick.events()) {
      // A bot that is hit below 0 lives on if a bullet of its own hits in the same turn.
      boolean isFatal = BLOWS.contains(event.type()) && event.energy() < 0 && isOneMissing(self);
      if (isFatal || "BotDeathEvent".equals(event.type())) {
        bury(event.victimId(), found);
      }
    }
    for (int id : List.copyOf(living.keySet())) {
      if (self.enemyCount() == 0 || isOneMissing(self) && living.get(id).isLost()) {
        bury(id, found);
      }
    }
    return found;
  }

  private boolean isOneMissing(Message.BotState self) {
    return enemies - dead.size() > self.enemyCount();
  }

  private void bury(int id, List<Integer> found) {
    if (id != myId && dead.add(id)) {
      living.remove(id);
      found.add(id);
    }
  }

  /** Where an enemy was last scanned, and what the radar has swept since, in degrees from there. */
  private static final class Sighting {
    /** A bot can run ahead of a beam that has gone round once, but not for long. */
    private static final double FULL_SEARCH = 450;

    private final double distance;
    /** The most by which the two bots' moves can have shifted the enemy. */
    private double reach;
    private double beam;
    private double leftmost = Double.NEGATIVE_INFINITY;
    private double rightmost = Double.POSITIVE_INFINITY;

    Sighting(Message.BotState self, Message.Event scan) {
      double dx = scan.x() - self.x();
      double dy = scan.y() - self.y();
      distance = Math.hypot(dx, dy);
      beam = Utils.normalRelativeAngleDegrees(
          self.radarDirection() - Math.toDegrees(Math.atan2(dy, dx)));
    }

    void age(Message.BotState self) {
      reach += Rules.MAX_VELOCITY + Math.abs(self.speed());
      double from = beam;
      beam += self.radarSweep();
      leftmost = Math.max(leftmost, Math.max(from, beam));
      rightmost = Math.min(rightmost, Math.min(from, beam));
    }

    /** Whether the beam has crossed every angle at which the enemy could be by now. */
    boolean isLost() {
      double spread = reach < distance ? Math.toDegrees(Math.asin(reach / distance)) : 180;
      double turns = Math.ceil((rightmost + spread) / 360);
      return turns * 360 + spread <= leftmost || leftmost - rightmost >= FULL_SEARCH;
    }
  }
}
