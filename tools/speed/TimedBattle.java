package epicycle.speed;

import java.io.File;
import java.io.PrintStream;
import java.util.Arrays;
import robocode.BattleResults;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSpecification;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleCompletedEvent;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;

/**
 * Plays one battle in classic Robocode as fast as it can, and prints its turns, scores and skipped
 * turns as a line of JSON. The robots are those in the folder `robots` of the working directory.
 */
public final class TimedBattle extends BattleAdaptor {
  /** These are the real streams, since the engine replaces System.out and System.err. */
  private final PrintStream out = System.out;
  private final PrintStream err = System.err;
  private final int[] skips;
  private int turns;
  private int[] scores;

  private TimedBattle(int robots) {
    skips = new int[robots];
  }

  /** The arguments are the number of rounds, and the robots' classes joined by commas. */
  public static void main(String[] arguments) {
    TimedBattle battle = new TimedBattle(arguments[1].split(",").length);
    RobocodeEngine engine = new RobocodeEngine(new File("").getAbsoluteFile());
    engine.addBattleListener(battle);
    RobotSpecification[] robots = engine.getLocalRepository(arguments[1]);
    if (robots.length == battle.skips.length) {
      engine.runBattle(new BattleSpecification(
          Integer.parseInt(arguments[0]), new BattlefieldSpecification(800, 600), robots), true);
    }
    if (battle.scores == null) {
      battle.err.println("classic Robocode could not play " + arguments[1]);
      System.exit(1);
    }
    battle.out.println("{\"turns\": " + battle.turns + ", \"scores\": "
        + Arrays.toString(battle.scores) + ", \"skips\": " + Arrays.toString(battle.skips) + "}");
    System.exit(0);
  }

  @Override
  public void onTurnEnded(TurnEndedEvent event) {
    turns++;
    for (IRobotSnapshot robot : event.getTurnSnapshot().getRobots()) {
      // The engine reports a skipped turn only in the robot's console.
      String console = robot.getOutputStreamSnapshot();
      if (console != null && console.contains(" skipped turn ")) {
        skips[robot.getRobotIndex()] += console.split(" skipped turn ", -1).length - 1;
      }
    }
  }

  @Override
  public void onBattleCompleted(BattleCompletedEvent event) {
    scores = Arrays.stream(event.getIndexedResults()).mapToInt(BattleResults::getScore).toArray();
  }

  @Override
  public void onBattleError(BattleErrorEvent error) {
    err.println(error.getError());
  }
}
