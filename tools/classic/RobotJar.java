package epicycle.classic;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A robot's class, the jar that holds it, and what its author wrote beside it. */
record RobotJar(Path file, String className, Properties properties) {
  static RobotJar read(Path file, String className) throws IOException {
    Properties properties = new Properties();
    try (ZipFile jar = new ZipFile(file.toFile())) {
      refuseRemoteIndex(jar);
      refuseEscapingData(jar, className);
      ZipEntry entry = jar.getEntry(className.replace('.', '/') + ".properties");
      if (entry != null) {
        properties.load(jar.getInputStream(entry));
      }
    } catch (IllegalArgumentException error) {
      throw new Failure("has a malformed .properties file: " + error.getMessage());
    }
    return new RobotJar(file, className, properties);
  }

  /** Java 17 opens the jars that an index names, at any URL, and with the host's own rights. */
  static void refuseRemoteIndex(ZipFile jar) throws IOException {
    ZipEntry index = jar.getEntry("META-INF/INDEX.LIST");
    if (index != null
        && new String(jar.getInputStream(index).readAllBytes(), StandardCharsets.UTF_8).lines()
            .anyMatch(line -> line.endsWith(".jar") && line.matches("(?s).*[:/\\\\].*"))) {
      throw new Failure("has a META-INF/INDEX.LIST that points to a jar elsewhere");
    }
  }

  /** The engine unpacks a data folder with the host's own rights, and checks none of its names. */
  private static void refuseEscapingData(ZipFile jar, String className) {
    String folder = className.replace('.', '/') + ".data/";
    for (ZipEntry entry : Collections.list(jar.entries())) {
      String name = entry.getName();
      if (name.startsWith(folder) && List.of(name.split("[/\\\\]")).contains("..")) {
        throw new Failure("has a data file that would land outside its data folder: " + name);
      }
    }
  }

  /** Returns the unpacked size of all class files in the jar. */
  long classBytes() throws IOException {
    try (ZipFile jar = new ZipFile(file.toFile())) {
      return jar.stream().filter(entry -> entry.getName().endsWith(".class"))
          .mapToLong(ZipEntry::getSize).sum();
    }
  }

  String property(String key) {
    return properties.getProperty(key, "").strip();
  }

  String shortName() {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  /** Returns the name that classic Robocode gives. Some robots play weaker under any other. */
  String name() {
    return (className + " " + property("robot.version")).strip();
  }
}
