package faulty;

import robocode.Robot;

/** Throws from its constructor. */
public final class Stillborn extends Robot {
  public Stillborn() {
    throw new IllegalStateException("never ready");
  }
}
