package epicycle.classic;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import net.sf.robocode.repository.RobotType;
import robocode.robotinterfaces.IBasicRobot;

/**
 * Finds the robots in a jar, and reports whatever else might have been one. Classes are loaded but
 * never initialised, so none of their code runs.
 */
final class JarContents {
  private static final String IDENTIFIER =
      "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";
  /** Matches the class files that hold no top-level class. */
  private static final String NOT_TOP_LEVEL = "META-INF/.*|.*\\$.*|.*-info\\.class";

  private final Path jar;
  private final Path source;
  private final Report report;
  private final List<String> entries;
  private final List<RobotJar> robots = new ArrayList<>();
  /** Why each class that is or may be a robot cannot play, by the name of the class. */
  private final Map<String, String> problems = new TreeMap<>();

  /** Reads `jar`, which messages call `source`. */
  JarContents(Path jar, Path source, Report report) throws IOException {
    this.jar = jar;
    this.source = source;
    this.report = report;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      RobotJar.refuseRemoteIndex(zip);
      entries = zip.stream().map(ZipEntry::getName).sorted().toList();
    } catch (ZipException error) {
      throw new Failure("is not a jar: " + error.getMessage());
    }
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      for (String entry : entries) {
        read(entry, loader);
      }
    }
    if (robots.isEmpty() && problems.isEmpty()) {
      boolean hasClasses = entries.stream().anyMatch(entry -> entry.endsWith(".class"));
      throw new Failure("holds no classic robot: " + (hasClasses
          ? "no public class extends robocode.Robot or its like" : "it has no class files"));
    }
  }

  /** Returns every robot that can play, and refuses the rest. */
  List<RobotJar> allRobots() {
    problems.forEach((name, problem) -> report.refuse(source, name + " " + problem));
    return robots;
  }

  /**
   * Returns the robots that the author packaged, which are those with a `.properties` file. A jar
   * may also hold the robots that they are built on. If it declares none, all are returned.
   */
  List<RobotJar> declaredRobots() {
    List<RobotJar> declared =
        robots.stream().filter(robot -> isDeclared(robot.className())).toList();
    if (declared.isEmpty() && problems.keySet().stream().noneMatch(this::isDeclared)) {
      return allRobots();
    }
    robots.stream().filter(robot -> !declared.contains(robot)).forEach(robot -> report.note(source,
        robot.className() + " is passed over, as it has no .properties file and others have"));
    problems.forEach((name, problem) -> {
      if (isDeclared(name)) {
        report.refuse(source, name + " " + problem);
      } else {
        report.note(source, name + " " + problem);
      }
    });
    return declared;
  }

  private boolean isDeclared(String className) {
    return entries.contains(className.replace('.', '/') + ".properties");
  }

  private void read(String entry, ClassLoader loader) throws IOException {
    String name = entry.replaceFirst("\\.[^.]*$", "").replace('/', '.');
    try {
      if (entry.endsWith(".team")) {
        report.refuse(source, entry + " is a team, and teams are not supported");
      } else if (entry.endsWith(".jar")) {
        report.note(source, entry + " is passed over, as it is a jar within a jar");
      } else if (entry.endsWith(".class") && !entry.matches(NOT_TOP_LEVEL)) {
        readClass(name, loader);
      } else if (entry.endsWith(".properties") && lacksItsClass(name)) {
        problems.put(name, "has a .properties file but no class file; compile it first");
      }
    } catch (ClassNotFoundException | LinkageError | SecurityException error) {
      problems.put(name, "cannot be loaded: " + error);
    } catch (Failure failure) {
      problems.put(name, failure.getMessage());
    }
  }

  private boolean lacksItsClass(String name) throws IOException {
    return !entries.contains(name.replace('.', '/') + ".class")
        && !RobotJar.read(jar, name).property("robot.classname").isEmpty();
  }

  private void readClass(String name, ClassLoader loader)
      throws ClassNotFoundException, IOException {
    // The name of a directory is made from this one, so it must be one that Java source can have.
    if (!name.matches("(" + IDENTIFIER + "\\.)*" + IDENTIFIER) || name.matches(".*\\p{C}.*")) {
      throw new Failure("cannot be loaded: its folders are not those of a package");
    }
    Class<?> type = loader.loadClass(name);
    // Robocode's own classes, such as robocode.Robot, come from the parent loader.
    if (type.getClassLoader() == loader && IBasicRobot.class.isAssignableFrom(type)) {
      if (Modifier.isAbstract(type.getModifiers())) {
        report.note(source, name + " is passed over, as it is abstract");
      } else {
        robots.add(playable(type));
      }
    }
  }

  /** Returns the robot of this class, or throws a {@link Failure} that says why it cannot play. */
  private RobotJar playable(Class<?> type) throws IOException {
    if (!Modifier.isPublic(type.getModifiers())) {
      throw new Failure("is not a public class");
    }
    if (Arrays.stream(type.getConstructors()).noneMatch(made -> made.getParameterCount() == 0)) {
      throw new Failure("has no public constructor without arguments");
    }
    if (type.getName().startsWith("robocode")) {
      throw new Failure("starts with \"robocode\", which classic Robocode keeps for itself");
    }
    RobotJar robot = RobotJar.read(jar, type.getName());
    ClassicEngine.checkThatClassesLoad(robot);
    RobotType kind = ClassicEngine.typeOf(robot);
    if (!kind.isValid()) {
      throw new Failure("is a robot that classic Robocode does not accept");
    } else if (kind.isDroid()) {
      throw new Failure("is a droid, which needs a team, and is not supported");
    } else if (kind.isSentryRobot()) {
      throw new Failure("is a border sentry, which Tank Royale does not have");
    }
    return robot;
  }
}
