package epicycle.classic;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads which class a file declares, which says in what folder the file's package starts. */
final class ClassNames {
  private static final int MAGIC = 0xCAFEBABE;
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\W*package\\s+([^\\s;]+)\\s*;");

  private ClassNames() { }

  /** Returns the full name in a class file, by section 4.4 of the JVM's specification. */
  static String ofClassFile(Path file) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (in.readInt() != MAGIC) {
        throw new IOException("it is not a class file");
      }
      in.skipNBytes(4);
      Map<Integer, String> texts = new HashMap<>();
      Map<Integer, Integer> classes = new HashMap<>();
      int count = in.readUnsignedShort();
      for (int index = 1; index < count; index++) {
        int tag = in.readUnsignedByte();
        switch (tag) {
          case 1 -> texts.put(index, in.readUTF());
          case 7 -> classes.put(index, in.readUnsignedShort());
          default -> in.skipNBytes(sizeOfConstant(tag));
        }
        // A long or a double takes two places in the pool of constants.
        index += tag == 5 || tag == 6 ? 1 : 0;
      }
      in.skipNBytes(2);
      String name = texts.get(classes.get(in.readUnsignedShort()));
      if (name == null) {
        throw new IOException("it names no class");
      }
      return name.replace('/', '.');
    }
  }

  /** Returns the full name of a source file's class, or null if that cannot be a robot. */
  static String ofRobotSource(Path file) throws IOException {
    String name = file.getFileName().toString().replaceFirst("\\.java$", "");
    String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    if (!Pattern.compile("class\\s+" + Pattern.quote(name) + "\\s+(extends|implements)\\b")
        .matcher(text).find()) {
      return null;
    }
    Matcher declared = PACKAGE.matcher(text);
    return declared.find() ? declared.group(1) + "." + name : name;
  }

  private static int sizeOfConstant(int tag) {
    return switch (tag) {
      case 8, 16, 19, 20 -> 2;
      case 15 -> 3;
      case 5, 6 -> 8;
      default -> 4;
    };
  }
}
