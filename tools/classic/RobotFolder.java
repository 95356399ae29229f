package epicycle.classic;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Sorts the files of a folder into jars and builds, and reports what it passes over. The folder may
 * be a package, the root of packages, a project, or a folder of projects: each class file says
 * where its package starts.
 */
final class RobotFolder {
  private final Path given;
  private final Path top;
  private final Report report;
  private final Set<Path> files = new TreeSet<>();
  private final Set<Path> hidden = new TreeSet<>();
  private final List<Path> jars = new ArrayList<>();
  /** The builds, by {@link BuildLayout#output}. */
  private final Map<Path, ClassTree> trees = new TreeMap<>();
  /** The folders in which the packages of any build start, those of tests included. */
  private final Set<Path> roots = new TreeSet<>();

  RobotFolder(Path folder, Report report) throws IOException {
    given = folder;
    top = folder.toRealPath();
    this.report = report;
    list(top);
    for (Path file : named("(?i).*\\.(jar|zip)")) {
      if (top.equals(file.getParent()) && file.toString().matches("(?is).*\\.jar")) {
        jars.add(shown(file));
      } else {
        report.note(shown(file), "is passed over; give it as a source if it holds robots");
      }
    }
    hidden.stream().filter(file -> top.equals(file.getParent()) && !jars.isEmpty())
        .forEach(file -> report.note(shown(file), "is passed over, as it is hidden"));
    for (Path file : named(".*\\.class")) {
      addClass(file);
    }
    for (ClassTree tree : trees.values()) {
      for (Path root : tree.resourceRoots()) {
        addResources(tree, root);
      }
    }
    refuseUncompiledSources();
  }

  /** Returns the jars that lie directly in the folder, as in classic Robocode's `robots`. */
  List<Path> jars() {
    return jars;
  }

  Collection<ClassTree> classTrees() {
    return trees.values();
  }

  boolean hasClassFiles() {
    return !named(".*\\.class").isEmpty();
  }

  /** Returns the build that compiled a class last, where several tools have built one project. */
  ClassTree newestBuild(ClassTree tree, String className) {
    return trees.values().stream()
        .filter(other -> other.project().equals(tree.project())
            && other.origin().equals(tree.origin()) && other.hasClass(className))
        .max(Comparator.comparing(other -> other.compiledAt(className))).orElse(tree);
  }

  /** Returns a path with forward slashes, as a jar has them. */
  static String slashed(Path path) {
    return path.toString().replace(File.separatorChar, '/');
  }

  private void addClass(Path file) throws IOException {
    String name;
    try {
      name = ClassNames.ofClassFile(file);
    } catch (IOException error) {
      report.refuse(shown(file), "cannot be loaded: "
          + (error instanceof EOFException ? "it is cut short" : error.getMessage()));
      return;
    }
    String entry = name.replace('.', '/') + ".class";
    String path = slashed(file);
    if (!path.endsWith("/" + entry)) {
      report.refuse(shown(file), "cannot be loaded: it holds the class " + name
          + ", so its path must end in " + entry);
      return;
    }
    Path root = Path.of(path.substring(0, path.length() - entry.length()));
    roots.add(root);
    if (BuildLayout.holdsTests(root) && !top.startsWith(root)) {
      report.note(shown(root), "is passed over, as it holds a project's tests");
      return;
    }
    BuildLayout layout = BuildLayout.of(root);
    trees.computeIfAbsent(layout.output(), output -> new ClassTree(layout, shown(root)))
        .addClass(root, file);
  }

  private void addResources(ClassTree tree, Path root) throws IOException {
    if (!roots.contains(root) && !root.startsWith(top) && Files.isDirectory(root)) {
      list(root);
    }
    List<Path> otherBuilds = roots.stream()
        .filter(other -> other.startsWith(root) && !tree.hasClassesIn(other)).toList();
    for (Path file : files) {
      if (file.startsWith(root) && !file.toString().matches("(?is).*\\.(class|java|jar|zip)")
          && otherBuilds.stream().noneMatch(file::startsWith)) {
        String reason = tree.addResource(root, file);
        if (reason != null) {
          report.note(shown(file), "is passed over, as " + reason);
        }
      }
    }
    hidden.stream().filter(file -> file.startsWith(root))
        .forEach(file -> report.note(shown(file), "is passed over, as it is hidden"));
  }

  private void refuseUncompiledSources() {
    Map<String, List<Path>> sources = new TreeMap<>();
    for (Path file : named(".*\\.java")) {
      try {
        String name = ClassNames.ofRobotSource(file);
        if (name != null && !slashed(top.relativize(file)).matches("(.*/)?src/test/.*")) {
          sources.computeIfAbsent(name, key -> new ArrayList<>()).add(file);
        }
      } catch (IOException error) {
        report.note(shown(file), "cannot be read: " + error);
      }
    }
    sources.forEach((name, copies) -> copies.stream()
        .filter(source -> !isCompiled(source, name, copies))
        .forEach(source -> report.refuse(shown(source), name + " has not been compiled")));
  }

  /** A class counts for the source in its own project, or for any copy if that project has none. */
  private boolean isCompiled(Path source, String className, List<Path> copies) {
    return trees.values().stream().filter(tree -> tree.hasClass(className)).map(ClassTree::project)
        .anyMatch(project -> source.startsWith(project)
            || copies.stream().noneMatch(copy -> copy.startsWith(project)));
  }

  private List<Path> named(String pattern) {
    return files.stream().filter(file -> file.getFileName().toString().matches(pattern)).toList();
  }

  /** Returns a path as the user would write it. */
  private Path shown(Path path) {
    return path.startsWith(top) ? given.resolve(top.relativize(path)) : given;
  }

  private void list(Path start) throws IOException {
    Set<FileVisitOption> options = Set.of(FileVisitOption.FOLLOW_LINKS);
    Files.walkFileTree(start, options, Integer.MAX_VALUE, new SimpleFileVisitor<>() {
      @Override
      public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return folder.equals(start) || isWanted(folder)
            ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
      }

      @Override
      public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (isWanted(file) && attributes.isRegularFile()) {
          files.add(file);
        } else if (!hidden.contains(file)) {
          report.note(shown(file), "is passed over, as it is a broken link or no regular file");
        }
        return FileVisitResult.CONTINUE;
      }

      @Override
      public FileVisitResult visitFileFailed(Path file, IOException error) {
        if (error instanceof FileSystemLoopException) {
          report.note(shown(file), "is passed over, as it is a link to a folder that it is in");
        } else if (isWanted(file)) {
          report.refuse(shown(file), "cannot be read: " + error);
        }
        return FileVisitResult.CONTINUE;
      }
    });
  }

  private boolean isWanted(Path path) {
    if (path.getFileName().toString().startsWith(".")) {
      hidden.add(path);
      return false;
    }
    if (Files.isDirectory(path) && BotDirectory.robotIn(path) != null) {
      report.note(shown(path), "is passed over, as it is a bot directory already");
      return false;
    }
    return true;
  }
}
