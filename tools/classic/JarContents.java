package epicycle.classic;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import net.sf.robocode.repository.RobotType;
import robocode.robotinterfaces.IBasicRobot;

/** The robots in a jar, and why anything else that would fight is refused. None of it is run. */
record JarContents(List<RobotJar> supported, List<String> refusals) {
  private static final String IDENTIFIER =
      "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";

  static JarContents in(Path jar) throws IOException {
    List<String> entries = entriesOf(jar);
    JarContents robots = new JarContents(new ArrayList<>(), new ArrayList<>());
    List<String> unloadable = new ArrayList<>();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
      for (String entry : entries) {
        String name = className(entry);
        if (entry.endsWith(".team")) {
          robots.refusals.add(entry + " is a team, and teams are not supported");
        } else if (entry.endsWith(".class") && isTopLevel(name)) {
          try {
            if (isRobot(loader.loadClass(name))) {
              robots.add(RobotJar.read(jar, name));
            }
          } catch (ClassNotFoundException | LinkageError | SecurityException error) {
            boolean isDeclared = entries.contains(name.replace('.', '/') + ".properties");
            (isDeclared ? robots.refusals : unloadable).add(name + " cannot be loaded: " + error);
          }
        }
      }
    }
    if (robots.supported.isEmpty() && robots.refusals.isEmpty()) {
      throw new Failure("holds no classic robot: " + whyNone(entries, unloadable));
    }
    return robots;
  }

  /** Those that the author packaged. A jar may also have the robots that they are built on. */
  List<RobotJar> declared() {
    List<RobotJar> declared =
        supported.stream().filter(robot -> !robot.properties().isEmpty()).toList();
    return declared.isEmpty() && refusals.isEmpty() ? supported : declared;
  }

  static String className(String entry) {
    return entry.replaceFirst("\\.class$", "").replace('/', '.');
  }

  private void add(RobotJar robot) {
    RobotType type = ClassicEngine.typeOf(robot);
    if (!type.isValid()) {
      refusals.add(robot.className() + " is a robot that classic Robocode does not accept");
    } else if (type.isDroid()) {
      refusals.add(robot.className() + " is a droid, which needs a team, and is not supported");
    } else if (type.isSentryRobot()) {
      refusals.add(robot.className() + " is a border sentry, which Tank Royale does not have");
    } else {
      supported.add(robot);
    }
  }

  private static List<String> entriesOf(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).sorted().toList();
    } catch (ZipException error) {
      throw new Failure("is not a jar: " + error.getMessage());
    }
  }

  /** The name of a directory is made from this, so it must be one that Java source could have. */
  private static boolean isTopLevel(String name) {
    return name.matches("(" + IDENTIFIER + "\\.)*" + IDENTIFIER) && !name.matches(".*[$\\p{C}].*");
  }

  private static boolean isRobot(Class<?> type) {
    return IBasicRobot.class.isAssignableFrom(type) && Modifier.isPublic(type.getModifiers())
        && !Modifier.isAbstract(type.getModifiers());
  }

  private static String whyNone(List<String> entries, List<String> unloadable) {
    if (!unloadable.isEmpty()) {
      return unloadable.get(0);
    }
    return entries.stream().anyMatch(entry -> entry.endsWith(".class"))
        ? "no public class extends robocode.Robot or its like" : "it has no class files";
  }
}
