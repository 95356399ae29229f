package epicycle.classic;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the place of a folder of classes says about its project, by the habits of IDEs and build
 * tools. A folder in any other place is a project of its own.
 *
 * @param project the folder of the whole project
 * @param name the name of the project, or of its module in IntelliJ
 * @param output a folder that is the same for all the classes of one build
 * @param resources the folder of the build's resource files if they are kept apart, or else null
 */
record BuildLayout(Path project, String name, Path output, Path resources) {
  private static final Pattern GRADLE = Pattern.compile("(.*/)build/classes/[^/]+/main");
  private static final Pattern INTELLIJ = Pattern.compile("(.*/)out/production/([^/]+)");
  /** Eclipse, Maven and NetBeans copy the resource files in among the classes. */
  private static final Pattern OTHERS =
      Pattern.compile("(.*?/)(bin|bin/main|target/classes|build/classes|classes)");
  private static final Pattern TESTS =
      Pattern.compile(".*/(target/test-classes|build/classes/[^/]+/test|out/test/[^/]+|bin/test)");

  /** Returns the layout of the folder in which some classes' packages start. */
  static BuildLayout of(Path root) {
    String path = RobotFolder.slashed(root);
    Matcher gradle = GRADLE.matcher(path);
    if (gradle.matches()) {
      Path project = Path.of(gradle.group(1));
      return new BuildLayout(project, nameOf(project), project.resolve("build"),
          project.resolve("build/resources/main"));
    }
    Matcher intellij = INTELLIJ.matcher(path);
    if (intellij.matches()) {
      Path project = Path.of(intellij.group(1));
      // IntelliJ builds a Gradle project into `classes` and `resources`, not into a module's name.
      return "classes".equals(intellij.group(2))
          ? new BuildLayout(project, nameOf(project), root, root.resolveSibling("resources"))
          : new BuildLayout(project, intellij.group(2), root, null);
    }
    Matcher others = OTHERS.matcher(path);
    Path project = others.matches() ? Path.of(others.group(1)) : root;
    return new BuildLayout(project, nameOf(project), root, null);
  }

  static boolean holdsTests(Path root) {
    return TESTS.matcher(RobotFolder.slashed(root)).matches();
  }

  private static String nameOf(Path folder) {
    return folder.getFileName() == null ? "" : folder.getFileName().toString();
  }
}
