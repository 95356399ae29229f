package epicycle.classic;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/**
 * A robot that the packager will make. `source` is the jar or folder that messages name, and
 * `origin` is the name of that jar or of its project, which tells two copies of a class apart.
 */
record FoundRobot(RobotJar jar, Path source, String origin) {
  private static final int MAX_SUFFIX = 40;
  /** The names that a robot's directory may have, from the plainest to the most distinct. */
  private static final List<Function<FoundRobot, String>> NAMES = List.of(
      robot -> robot.jar.shortName(),
      robot -> robot.jar.className(),
      robot -> robot.withSuffix(robot.jar.property("robot.version")),
      robot -> robot.withSuffix(robot.origin));

  /**
   * Returns the plainest name that no other robot of this run would get, and that no other class
   * has in `parent` from an earlier run. Case does not count, as on Windows and macOS.
   */
  String directoryName(List<FoundRobot> all, Path parent) {
    List<FoundRobot> namesakes = all;
    for (Function<FoundRobot, String> naming : NAMES) {
      String name = naming.apply(this);
      namesakes = all.stream().filter(other -> naming.apply(other).equalsIgnoreCase(name)).toList();
      String occupant = BotDirectory.robotIn(parent.resolve(name));
      if (namesakes.size() == 1 && (occupant == null || occupant.equals(jar.className()))) {
        return name;
      }
    }
    return withSuffix(origin) + "_" + (namesakes.indexOf(this) + 1);
  }

  /** The suffix is anybody's text, so only what is safe in a file's name is kept of it. */
  private String withSuffix(String suffix) {
    String safe = suffix.substring(0, Math.min(suffix.length(), MAX_SUFFIX))
        .replaceAll("[^\\w.-]+|\\.+$", "_");
    return safe.isEmpty() ? jar.className() : jar.className() + "_" + safe;
  }
}
