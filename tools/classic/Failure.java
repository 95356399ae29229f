package epicycle.classic;

/** What stops the host or refuses a robot, in words for the user. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** One line, since the GUI opens a window for each, and with nothing that steers a terminal. */
  static String printable(String text) {
    return text.replaceAll("\\p{Cc}", "?");
  }
}
