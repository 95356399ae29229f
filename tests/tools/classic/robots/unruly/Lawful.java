package unruly;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.CountDownLatch;
import robocode.AdvancedRobot;
import robocode.BattleEndedEvent;
import robocode.DeathEvent;
import robocode.RobocodeFileOutputStream;

/** Does all that the sandbox allows, and prints `did WHAT RESULT`, up to its very last event. */
public final class Lawful extends AdvancedRobot {
  @Override
  public void run() {
    for (int count = 0; count < 5; count++) {
      new Thread(Lawful::waitForTheNextRound).start();
    }
    if (getRoundNum() == 0) {
      try {
        useFiles();
      } catch (IOException | ClassNotFoundException error) {
        throw new IllegalStateException(error);
      }
      System.err.println("did System.err print");
    }
  }

  @Override
  public void onDeath(DeathEvent event) {
    out.println("did die " + getRoundNum());
  }

  @Override
  public void onBattleEnded(BattleEndedEvent event) {
    out.println("did end " + event.getResults().getRank());
  }

  private void useFiles() throws IOException, ClassNotFoundException {
    out.println("did resource " + new Scanner(getClass().getResourceAsStream("aim.txt")).next());
    out.println("did data " + Files.readString(getDataFile("packaged").toPath()));
    try (ObjectOutputStream saved =
        new ObjectOutputStream(new RobocodeFileOutputStream(getDataFile("saved")))) {
      saved.writeObject(new ArrayList<>(List.of(7)));
    }
    try (ObjectInputStream saved =
        new ObjectInputStream(Files.newInputStream(getDataFile("saved").toPath()))) {
      out.println("did save " + saved.readObject());
    }
    out.println("did delete " + getDataFile("saved").delete());
    try (OutputStream large = new RobocodeFileOutputStream(getDataFile("large"))) {
      large.write(new byte[150_000]);
      large.write(new byte[150_000]);
    } catch (IOException full) {
      out.println("did fill " + getDataFile("large").length());
    }
  }

  private static void waitForTheNextRound() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException end) {
      Thread.currentThread().interrupt();
    }
  }
}
