package epicycle.classic;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The class files and resource files of one build, which are packed together as a jar. */
final class ClassTree {
  /** No robot comes near this size, so a larger tree is a folder that was given by mistake. */
  private static final long MAX_MEGABYTES = 100;
  /** Splits the name of a file in a data folder into the robot's class and the rest. */
  private static final Pattern DATA_FILE = Pattern.compile("(.*?)\\.data/(.*)", Pattern.DOTALL);

  private final BuildLayout layout;
  private final Path location;
  /** The folders in which the packages start. Gradle has one for each language. */
  private final Set<Path> roots = new HashSet<>();
  /** The files, by their names in the jar. */
  private final Map<String, Path> files = new TreeMap<>();
  /** The real paths of the folders that hold the classes, which may be reached through links. */
  private final Set<Path> realFolders = new HashSet<>();

  /** Starts a tree that messages will call `location`. */
  ClassTree(BuildLayout layout, Path location) {
    this.layout = layout;
    this.location = location;
  }

  Path location() {
    return location;
  }

  String origin() {
    return layout.name();
  }

  Path project() {
    return layout.project();
  }

  /** Returns the folders whose files are resources of this build. */
  List<Path> resourceRoots() {
    List<Path> folders = new ArrayList<>(roots);
    if (layout.resources() != null) {
      folders.add(layout.resources());
    }
    return folders;
  }

  void addClass(Path root, Path file) throws IOException {
    roots.add(root);
    realFolders.add(file.getParent().toRealPath());
    files.put(RobotFolder.slashed(root.relativize(file)), file);
  }

  /** Adds a file below one of the resource roots. Returns why it is left out, or null. */
  String addResource(Path root, Path file) throws IOException {
    // A robot can read its jar, so a link must not bring it some other file of the user's.
    Path real = file.toRealPath();
    if (!real.startsWith(project().toRealPath())
        && realFolders.stream().noneMatch(real::startsWith)) {
      return "it is a link to a file outside the robot's folders";
    }
    String entry = RobotFolder.slashed(root.relativize(file));
    Matcher data = DATA_FILE.matcher(entry);
    if (ownerOf(entry) != null && data.matches() && data.group(2).contains("/")) {
      return "a data folder can have no subfolders";
    }
    files.putIfAbsent(entry, file);
    return null;
  }

  boolean hasClass(String className) {
    return files.containsKey(classEntry(className));
  }

  boolean hasClassesIn(Path folder) {
    return files.entrySet().stream()
        .anyMatch(file -> file.getKey().endsWith(".class") && file.getValue().startsWith(folder));
  }

  boolean hasData(String className) {
    return files.keySet().stream().anyMatch(entry -> className.equals(ownerOf(entry)));
  }

  FileTime compiledAt(String className) {
    try {
      return Files.getLastModifiedTime(files.get(classEntry(className)));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /**
   * Writes a new jar in `folder`, and returns it. No robot may read another's data folder, so the
   * jar has only that of the class `dataOwner`, or none if that is null.
   */
  Path pack(Path folder, String dataOwner) throws IOException {
    if (files.values().stream().mapToLong(file -> file.toFile().length()).sum()
        > MAX_MEGABYTES << 20) {
      throw new Failure("holds more than " + MAX_MEGABYTES + " MB of classes and resource files; "
          + "give the robots a folder of their own");
    }
    Path jar = Files.createTempFile(folder, "robot", ".jar");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, Path> file : files.entrySet()) {
        String owner = ownerOf(file.getKey());
        if (owner == null || owner.equals(dataOwner)) {
          ZipEntry entry = new ZipEntry(file.getKey());
          // The same files make the same jar, so a league knows the bot again.
          entry.setTime(0);
          zip.putNextEntry(entry);
          Files.copy(file.getValue(), zip);
        }
      }
    }
    return jar;
  }

  /** Returns the class in whose data folder an entry is, or null if it is in none. */
  private String ownerOf(String entry) {
    Matcher data = DATA_FILE.matcher(entry);
    String owner = data.matches() ? data.group(1).replace('/', '.') : null;
    return owner != null && hasClass(owner) ? owner : null;
  }

  private static String classEntry(String className) {
    return className.replace('.', '/') + ".class";
  }
}
