package epicycle.classic;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a robot prints, and the faults that classic Robocode reports only there. */
final class Console {
  /** The event queue catches what a handler throws, prints this with the trace, and goes on. */
  private static final Pattern HANDLER_THREW =
      Pattern.compile("SYSTEM: (\\S+) occurred on (?:robocode\\.)?(\\S+)");

  private final StringBuilder text = new StringBuilder();
  private String fault;

  synchronized void print(String printed) {
    if (printed == null || printed.isEmpty()) {
      return;
    }
    text.append(printed);
    Matcher threw = HANDLER_THREW.matcher(printed);
    if (threw.find()) {
      noteFault("threw " + threw.group(1) + " on " + threw.group(2));
    }
  }

  synchronized void noteFault(String what) {
    fault = fault == null ? what : fault;
  }

  /** What was printed since the last call, or null. */
  synchronized String takeText() {
    String taken = text.isEmpty() ? null : text.toString();
    text.setLength(0);
    return taken;
  }

  /** The first fault since the last call, or null. */
  synchronized String takeFault() {
    String taken = fault;
    fault = null;
    return taken;
  }
}
