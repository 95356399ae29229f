package epicycle.classic;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A bot directory's `Name.json`. Its `base` is the robot's class. */
record Manifest(
    String name, String version, List<String> authors, String description, String platform,
    String programmingLang, List<String> gameTypes, String base) {

  /** The arena knows by this platform that each tick gets one answer, and so waits for no more. */
  private static final String PLATFORM = "Classic Robocode";
  private static final Gson JSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  /** Describes a robot whose directory is called `name`, in the lengths that a handshake allows. */
  static Manifest of(RobotJar robot, String name) {
    // Long names may differ only in the part that is cut off, so a hash stands for it.
    return new Manifest(name.length() <= 30 ? name
            : fit(name, "", 25) + String.format("~%04x", name.hashCode() & 0xffff),
        fit(robot.property("robot.version"), "0", 20),
        List.of(fit(robot.property("robot.author.name"), "unknown", 50)),
        fit(robot.property("robot.description"), robot.name(), 250), PLATFORM, "Java",
        List.of("1v1", "classic", "melee"), robot.className());
  }

  static Manifest read(Path directory) throws IOException {
    Path file = fileIn(directory, directory.getFileName().toString());
    try {
      Manifest manifest = JSON.fromJson(Files.readString(file), Manifest.class);
      if (manifest == null || manifest.base == null) {
        throw new Failure(file + " does not give the robot's class as \"base\"");
      }
      return manifest;
    } catch (JsonParseException error) {
      throw new Failure(file + " is malformed: " + error.getMessage());
    }
  }

  void write(Path directory, String directoryName) throws IOException {
    Files.writeString(fileIn(directory, directoryName), JSON.toJson(this) + "\n");
  }

  JsonObject handshake(String sessionId, String secret) {
    JsonObject handshake = JSON.toJsonTree(this).getAsJsonObject();
    handshake.remove("base");
    handshake.addProperty("type", "BotHandshake");
    handshake.addProperty("sessionId", sessionId);
    handshake.addProperty("secret", secret);
    return handshake;
  }

  private static Path fileIn(Path directory, String name) {
    return directory.resolve(name + ".json");
  }

  private static String fit(String text, String otherwise, int length) {
    String line = (text.isEmpty() ? otherwise : text).replaceAll("[\\s\\p{Cc}]+", " ");
    if (line.length() <= length) {
      return line;
    }
    return line.substring(0, Character.isLowSurrogate(line.charAt(length)) ? length - 1 : length);
  }
}
