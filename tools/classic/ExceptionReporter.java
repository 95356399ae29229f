package epicycle.classic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reports the exceptions that a robot survives, in one line each. The engine tells nobody of an
 * exception, and only prints its trace to the robot's console, so they are read from that text.
 */
final class ExceptionReporter {
  /** The event queue prints this line, and then the trace, when a handler throws. */
  private static final Pattern HANDLER_THREW =
      Pattern.compile("SYSTEM: \\S+ occurred on (?:robocode\\.)?(\\S+)$");
  /** Matches a frame that is not the engine's, the host's, or the JDK's, which names a module. */
  private static final Pattern ROBOT_FRAME =
      Pattern.compile("\tat (?!robocode\\.|net\\.sf\\.robocode\\.|epicycle\\.classic\\.)[^/]*");
  private static final String FRAME = "\tat ";
  private static final String CAUSE = "Caused by: ";

  private final Console console;
  /** How often each kind of exception has been thrown from each place in this battle. */
  private final Map<String, Integer> counts = new HashMap<>();

  ExceptionReporter(Console console) {
    this.console = console;
  }

  /** Reports each exception of an event handler that the robot's console shows. */
  void readHandlerExceptions(String printed) {
    if (!printed.contains("SYSTEM: ")) {
      return;
    }
    List<String> lines = printed.lines().toList();
    for (int index = 0; index + 1 < lines.size(); index++) {
      Matcher threw = HANDLER_THREW.matcher(lines.get(index));
      if (threw.find()) {
        report("on " + threw.group(1), lines.subList(index + 1, lines.size()));
      }
    }
  }

  /**
   * Reports the trace that `lines` start with. A handler may throw on every turn, and the official
   * GUI opens a window for each line, so only the 1st, 10th, 100th and so on of a kind are written.
   */
  synchronized void report(String where, List<String> lines) {
    String type = lines.get(0).split(":", 2)[0];
    int count = counts.merge(type + place(lines), 1, Integer::sum);
    if (Integer.toString(count).matches("10*")) {
      console.error("threw " + where + (count == 1 ? "" : " for the " + count + "th time")
          + ", and plays on: " + summary(lines));
    }
  }

  /** Returns the last trace in the text as one line, or null if there is none. */
  static String lastTrace(String printed) {
    List<String> lines = printed.lines().toList();
    for (int index = lines.size() - 2; index >= 0; index--) {
      if (!continuesTrace(lines.get(index)) && lines.get(index + 1).startsWith(FRAME)) {
        return summary(lines.subList(index, lines.size()));
      }
    }
    return null;
  }

  private static String summary(List<String> lines) {
    String rootCause = body(lines).stream().filter(line -> line.startsWith(CAUSE))
        .map(line -> ", caused by " + line.substring(CAUSE.length()))
        .reduce("", (earlier, later) -> later);
    return lines.get(0) + rootCause + place(lines);
  }

  private static String place(List<String> lines) {
    return body(lines).stream().filter(ROBOT_FRAME.asMatchPredicate())
        .map(frame -> ", " + frame.strip()).findFirst().orElse("");
  }

  /** Returns the frames and causes of a trace, without the further lines of a long message. */
  private static List<String> body(List<String> lines) {
    return lines.stream().skip(1).takeWhile(line -> !line.startsWith("SYSTEM: "))
        .dropWhile(line -> !continuesTrace(line)).takeWhile(ExceptionReporter::continuesTrace)
        .toList();
  }

  private static boolean continuesTrace(String line) {
    return line.startsWith("\t") || line.startsWith(CAUSE);
  }
}
