package probe;

import java.awt.Color;
import robocode.Robot;

/** Catches even the Error that is to end its round. */
public final class Stubborn extends Robot {
  @Override
  public void run() {
    out.println("round " + getRoundNum());
    while (true) {
      try {
        ahead(100);
      } catch (Error ending) {
        setAllColors(Color.RED);
      }
    }
  }
}
