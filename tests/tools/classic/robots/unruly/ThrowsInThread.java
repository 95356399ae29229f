package unruly;

import robocode.Robot;

/** Starts a thread that throws, which classic Robocode only prints. */
public final class ThrowsInThread extends Robot {
  @Override
  public void run() {
    Thread worker = new Thread(() -> {
      throw new IllegalStateException("not my job");
    }, "worker");
    worker.start();
    while (worker.isAlive()) {
      Thread.yield();
    }
  }
}
