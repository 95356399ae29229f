package faulty;

import robocode.Robot;

/** Throws from its main loop. */
public final class ThrowsInRun extends Robot {
  @Override
  public void run() {
    ahead(10);
    throw new IllegalStateException("out of ideas");
  }
}
