package epicycle.classic;

/** What the robot has printed, until an intent carries it to the server. */
final class Console {
  private final StringBuilder text = new StringBuilder();

  synchronized void print(String printed) {
    text.append(printed);
  }

  /** What was printed since the last call, or null. */
  synchronized String take() {
    String taken = text.isEmpty() ? null : text.toString();
    text.setLength(0);
    return taken;
  }
}
