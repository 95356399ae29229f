package epicycle.classic;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A robot's class, the jar that holds it, and what its author wrote beside it. */
record RobotJar(Path file, String className, Properties properties) {
  static RobotJar read(Path file, String className) throws IOException {
    Properties properties = new Properties();
    try (ZipFile jar = new ZipFile(file.toFile())) {
      ZipEntry entry = jar.getEntry(className.replace('.', '/') + ".properties");
      if (entry != null) {
        properties.load(jar.getInputStream(entry));
      }
    } catch (IllegalArgumentException error) {
      throw new Failure("the properties of " + className + " are malformed: " + error.getMessage());
    }
    return new RobotJar(file, className, properties);
  }

  String property(String key) {
    return properties.getProperty(key, "").strip();
  }

  String shortName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** As classic Robocode gives it. Some robots play weaker under any other. */
  String name() {
    return (className + " " + property("robot.version")).strip();
  }
}
