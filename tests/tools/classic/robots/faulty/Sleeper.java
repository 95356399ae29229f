package faulty;

import java.util.concurrent.Semaphore;
import robocode.Robot;

/** Stops taking turns. */
public final class Sleeper extends Robot {
  @Override
  public void run() {
    ahead(10);
    out.println("falling asleep");
    new Semaphore(0).acquireUninterruptibly();
  }
}
