package epicycle.classic;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Packs a folder of class files as a jar. It may be the root of their packages, or a package. */
final class ClassFolder {
  /** Nothing hidden, nor the `.data` folders, which hold what robots saved in earlier battles. */
  private static final String PACKED = "(?!\\.|.*/\\.|.*\\.data/).*\\.(class|properties|team)";

  private ClassFolder() { }

  /** Returns false, and writes nothing, if the folder has no class files. */
  static boolean pack(Path folder, Path jar) throws IOException {
    Path top = folder.toRealPath();
    List<Path> files;
    try (Stream<Path> all = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
      files = all.filter(Files::isRegularFile)
          .filter(file -> entryName(top, file).matches(PACKED))
          .sorted().toList();
    }
    List<Path> classes = files.stream().filter(file -> file.toString().endsWith(".class")).toList();
    if (classes.isEmpty()) {
      return false;
    }
    Path root = rootOf(top, classes);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Path file : files) {
        ZipEntry entry = new ZipEntry(entryName(root, file));
        // The same files make the same jar, so a league knows the bot again.
        entry.setTime(0);
        zip.putNextEntry(entry);
        Files.copy(file, zip);
      }
    }
    return true;
  }

  /** A class loads only from the folder in which its package starts. */
  private static Path rootOf(Path top, List<Path> classes) throws IOException {
    for (Path root = top; root != null; root = root.getParent()) {
      try (URLClassLoader loader = new URLClassLoader(new URL[] {root.toUri().toURL()})) {
        for (Path file : classes) {
          if (loads(loader, JarContents.className(entryName(root, file)))) {
            return root;
          }
        }
      }
    }
    return top;
  }

  private static boolean loads(ClassLoader loader, String name) {
    try {
      return loader.loadClass(name).getClassLoader() == loader;
    } catch (ClassNotFoundException | LinkageError | SecurityException error) {
      return false;
    }
  }

  private static String entryName(Path root, Path file) {
    return root.relativize(file).toString().replace(File.separatorChar, '/');
  }
}
