package epicycle.classic;

import java.util.ArrayList;
import java.util.List;
import robocode.Rules;

/** Any message of the server. Members that its type lacks are null or 0. */
record Message(
    String type, String sessionId, int myId, List<Integer> teammateIds, Setup gameSetup,
    int roundNumber, int turnNumber, BotState botState, List<Bullet> bulletStates,
    List<Event> events, Results results) {

  static final String TICK = "TickEventForBot";
  static final String SKIPPED_TURN = "SkippedTurnEvent";

  record Setup(
      int arenaWidth, int arenaHeight, int numberOfRounds, double gunCoolingRate,
      int maxInactivityTurns) { }

  record BotState(
      double energy, double x, double y, double direction, double gunDirection,
      double radarDirection, double radarSweep, double speed, double gunHeat, int enemyCount) {

    /** Returns whether the bot has died or won. */
    boolean isDecided() {
      return energy < 0 || enemyCount == 0;
    }
  }

  record Bullet(int bulletId, int ownerId, double power, double x, double y, double direction) { }

  record Event(
      String type, int scannedBotId, int victimId, double energy, double x, double y,
      double direction, double speed, double damage, boolean rammed, Bullet bullet,
      Bullet hitBullet) { }

  record Results(
      int rank, double totalScore, double survival, double lastSurvivorBonus, double bulletDamage,
      double bulletKillBonus, double ramDamage, double ramKillBonus, int firstPlaces,
      int secondPlaces, int thirdPlaces) { }

  /** A tick's events of one type. */
  List<Event> events(String eventType) {
    // This and the next two run many times a turn, and streams would take several times as long.
    List<Event> found = new ArrayList<>();
    for (Event event : events) {
      if (eventType.equals(event.type())) {
        found.add(event);
      }
    }
    return found;
  }

  /** The energy that a bot got back for those of its bullets that hit on this tick. */
  double refund(int botId) {
    double refund = 0;
    for (Event hit : events("BulletHitBotEvent")) {
      refund += hit.bullet().ownerId() == botId ? Rules.getBulletHitBonus(hit.bullet().power()) : 0;
    }
    return refund;
  }

  /** A bot's refund on this tick, less the damage that bullets did to it. */
  double energyFromHits(int botId) {
    double damage = 0;
    for (Event hit : events("BulletHitBotEvent")) {
      damage += hit.victimId() == botId ? hit.damage() : 0;
    }
    return refund(botId) - damage;
  }
}
