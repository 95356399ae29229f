package epicycle.classic;

import com.google.gson.Gson;
import java.util.Locale;
import robocode.Rules;

/** Messages as the server writes them. Bot 1 is ours, and faces east. */
final class Ticks {
  private Ticks() { }

  static Message message(String format, Object... values) {
    return new Gson().fromJson(String.format(Locale.ROOT, format, values), Message.class);
  }

  static Message gameStarted(String teammates) {
    return message("{type: GameStartedEventForBot, myId: 1, teammateIds: [%s], gameSetup: {"
        + "arenaWidth: 800, arenaHeight: 600, numberOfRounds: 3, gunCoolingRate: 0.1}}", teammates);
  }

  /** Members in `state` replace those of a bot that stands in the middle with one enemy. */
  static Message tick(int round, int turn, String state, String... events) {
    return message("{type: TickEventForBot, roundNumber: %d, turnNumber: %d, bulletStates: [], "
        + "botState: {energy: 100, x: 400, y: 300, enemyCount: 1%s}, events: [%s]}",
        round, turn, state.isEmpty() ? "" : ", " + state, String.join(", ", events));
  }

  static String scan(int id, double x, double y, double energy) {
    return "{type: ScannedBotEvent, scannedBotId: " + id + ", x: " + x + ", y: " + y
        + ", energy: " + energy + "}";
  }

  /** The energy is the victim's after the hit. */
  static String hit(int owner, int victim, double power, double energy) {
    return "{type: BulletHitBotEvent, victimId: " + victim + ", energy: " + energy + ", damage: "
        + Rules.getBulletDamage(power) + ", bullet: {ownerId: " + owner + ", power: " + power
        + "}}";
  }

  static Message skipped(int turn) {
    return message("{type: SkippedTurnEvent, turnNumber: %d}", turn);
  }
}
