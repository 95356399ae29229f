package faulty;

import robocode.Robot;

/** Throws from its constructor. */
public final class ThrowsInConstructor extends Robot {
  public ThrowsInConstructor() {
    throw new IllegalStateException("never ready");
  }
}
