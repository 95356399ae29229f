package probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import robocode.AdvancedRobot;
import robocode.BattleEndedEvent;
import robocode.HitWallEvent;
import robocode.RobocodeFileWriter;
import robocode.RobotDeathEvent;
import robocode.ScannedRobotEvent;
import robocode.SkippedTurnEvent;

/** Drives on with its radar spinning, and prints what it remembers and is told. */
public final class EventLogger extends AdvancedRobot {
  private static int rounds;

  @Override
  public void run() {
    out.println("rounds " + rounds++ + ", saved " + getDataFile("diary").length());
    try (RobocodeFileWriter diary = new RobocodeFileWriter(getDataFile("diary").getPath(), true)) {
      diary.write('x');
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    setTurnRadarRight(Double.POSITIVE_INFINITY);
    while (true) {
      setAhead(100);
      execute();
    }
  }

  @Override
  public void onScannedRobot(ScannedRobotEvent event) {
    long tenths = Math.round(10 * event.getEnergy());
    out.println(getTime() + " scanned " + event.getName() + " with " + tenths);
  }

  @Override
  public void onSkippedTurn(SkippedTurnEvent event) {
    out.println(getTime() + " skipped " + event.getSkippedTurn());
  }

  @Override
  public void onHitWall(HitWallEvent event) {
    out.println(getTime() + " hit a wall at " + Math.round(event.getBearing()));
  }

  @Override
  public void onRobotDeath(RobotDeathEvent event) {
    out.println(getTime() + " lost " + event.getName());
  }

  @Override
  public void onBattleEnded(BattleEndedEvent event) {
    out.println(event.isAborted() ? "aborted" : "ranked " + event.getResults().getRank());
  }
}
