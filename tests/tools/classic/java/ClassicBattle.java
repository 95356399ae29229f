package epicycle.classic;

import java.io.File;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import robocode.control.BattleSpecification;
import robocode.control.BattlefieldSpecification;
import robocode.control.RobocodeEngine;
import robocode.control.RobotSetup;
import robocode.control.events.BattleAdaptor;
import robocode.control.events.BattleErrorEvent;
import robocode.control.events.TurnEndedEvent;
import robocode.control.snapshot.IRobotSnapshot;

/** Has two robots fight in classic Robocode itself, and prints their consoles as the arena does. */
public final class ClassicBattle extends BattleAdaptor {
  private int turnsDead;

  /** The arguments are a folder with `robots` in it, and the classes joined by a comma. */
  public static void main(String[] arguments) {
    RobocodeEngine engine = new RobocodeEngine(new File(arguments[0]));
    engine.addBattleListener(new ClassicBattle());
    RobotSetup[] starts = {new RobotSetup(150.0, 200.0, 10.0), new RobotSetup(600.0, 450.0, 200.0)};
    engine.runBattle(new BattleSpecification(new BattlefieldSpecification(800, 600), 2, 450, 0.1,
        100, false, engine.getLocalRepository(arguments[1]), starts), true);
    System.exit(1);
  }

  @Override
  public void onTurnEnded(TurnEndedEvent turn) {
    if (turn.getTurnSnapshot().getRound() > 0) {
      Runtime.getRuntime().halt(0);
    }
    for (IRobotSnapshot robot : turn.getTurnSnapshot().getRobots()) {
      String name = robot.getVeryShortName().replaceAll("\\W.*", "");
      robot.getOutputStreamSnapshot().lines()
          .forEach(line -> System.out.println("[" + name + "] " + line));
      // Classic Robocode does not wait for a dead robot, which on a busy machine would miss turns.
      if (robot.getState().isDead() && ++turnsDead <= 3) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
      }
    }
  }

  @Override
  public void onBattleError(BattleErrorEvent error) {
    System.err.println(error.getError());
  }
}
