package unruly;

import robocode.Robot;

/** Starts a thread that does what the sandbox forbids, and does not catch the refusal. */
public final class TrespassesInThread extends Robot {
  @Override
  public void run() {
    Thread worker = new Thread(() -> System.getenv("HOME"), "worker");
    worker.start();
    while (worker.isAlive()) {
      Thread.yield();
    }
  }
}
