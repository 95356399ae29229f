package epicycle.classic;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.net.URI;

/** Exchanges JSON messages with a server over a WebSocket. Whatever goes wrong is a Failure. */
final class WebSocketConnection implements Connection {
  private static final int POLICY_VIOLATION = 1008;
  private static final int USUAL_LENGTH = 512;

  private final Gson json = new Gson();
  private final WebSocket socket;

  WebSocketConnection(String url) {
    // The messages quote neither the URL nor an exception's text, since these may hold a password.
    try {
      socket = new WebSocket(URI.create(url));
    } catch (IllegalArgumentException error) {
      throw new Failure("SERVER_URL is not of the form ws://HOST:PORT");
    } catch (IOException error) {
      throw new Failure("cannot connect to port " + URI.create(url).getPort() + " of "
          + URI.create(url).getHost() + ": " + error.getClass().getSimpleName());
    }
  }

  @Override
  public Message take() {
    try {
      for (String text = socket.receive(); text != null; text = socket.receive()) {
        Message message = json.fromJson(text, Message.class);
        if (message != null && message.type() != null) {
          return message;
        }
      }
    } catch (IOException error) {
      throw broken(error);
    } catch (JsonParseException error) {
      throw new Failure("the server sent a malformed message: " + error.getMessage());
    }
    confirmClose();
    return null;
  }

  @Override
  public boolean isIdle() {
    try {
      return !socket.hasInput();
    } catch (IOException error) {
      throw broken(error);
    }
  }

  @Override
  public void send(Object message) {
    StringBuilder text = new StringBuilder(USUAL_LENGTH);
    json.toJson(message, text);
    try {
      socket.send(text.toString());
    } catch (IOException error) {
      // The server has gone. The next read finds its close frame, or else reports the break.
    }
  }

  /** The arena ends a bot once it has this reply, so it comes after all earlier messages. */
  private void confirmClose() {
    try {
      socket.confirmClose();
    } catch (IOException error) {
      // A server need not wait for the reply.
    }
    if (socket.closeCode() == POLICY_VIOLATION) {
      throw new Failure("the server refused the robot: " + socket.closeReason());
    }
  }

  private static Failure broken(IOException error) {
    return new Failure("the connection to the server broke: " + error);
  }
}
