package faulty;

import robocode.Robot;

/** Starts a thread that throws. */
public final class ThrowsInThread extends Robot {
  @Override
  public void run() {
    Thread worker = new Thread(() -> {
      throw new IllegalStateException("not my job");
    });
    worker.start();
    while (worker.isAlive()) {
      Thread.yield();
    }
  }
}
