package epicycle.classic;

import java.io.PrintStream;

/**
 * Carries what a robot prints to the server, and its errors to standard error. The arena warns of
 * any error output, so a robot's own prints never go there, not even those to `System.err`.
 */
final class Console {
  private final String botName;
  private final PrintStream out;
  private final PrintStream err;
  /** What the robot has printed since the last intent. */
  private final StringBuilder unsent = new StringBuilder();
  /** How much of the unsent text has already gone to standard output. */
  private int flushed;

  Console(String botName, PrintStream out, PrintStream err) {
    this.botName = botName;
    this.out = out;
    this.err = err;
  }

  synchronized void print(String printed) {
    unsent.append(printed);
  }

  /** Returns the text for the next intent, or null if the robot has printed nothing. */
  synchronized String take() {
    String taken = unsent.isEmpty() ? null : unsent.toString();
    unsent.setLength(0);
    flushed = 0;
    return taken;
  }

  /**
   * Writes the unsent text to standard output, for when no intent may follow. An intent still gets
   * it, since the booter discards standard output. The arena shows such a line once.
   */
  synchronized void flush() {
    out.print(unsent.substring(flushed));
    out.flush();
    flushed = unsent.length();
  }

  void error(String message) {
    err.println(Failure.printable(botName + ": " + message));
  }
}
