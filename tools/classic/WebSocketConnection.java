package epicycle.classic;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * A WebSocket to the server. It reads nothing while the robot thinks, not even pings, which tells
 * the arena to wait. Once a server has shown that it does not wait, ticks are read as they come, so
 * that the stale ones can be passed over.
 */
final class WebSocketConnection implements Connection, WebSocket.Listener {
  private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(30);
  private static final int POLICY_VIOLATION = 1008;

  private final Gson json = new Gson();
  private final BlockingQueue<Supplier<Message>> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder text = new StringBuilder();
  private final AtomicBoolean isPaused = new AtomicBoolean();
  private final WebSocket socket;
  private boolean readsAhead;

  WebSocketConnection(String url) {
    try {
      // Listening on the thread that reads saves a switch of threads on every turn.
      socket = HttpClient.newBuilder().executor(Runnable::run).build().newWebSocketBuilder()
          .connectTimeout(TIME_TO_CONNECT).buildAsync(URI.create(url), this).join();
    } catch (IllegalArgumentException | CompletionException error) {
      // Not the URL itself, nor a message that quotes it, since it may hold a password.
      Throwable cause = error instanceof CompletionException ? error.getCause() : error;
      throw new Failure(cause instanceof IllegalArgumentException
          ? "SERVER_URL is not of the form ws://HOST:PORT"
          : "cannot connect to port " + URI.create(url).getPort() + " of "
              + URI.create(url).getHost() + ": " + cause.getClass().getSimpleName());
    }
  }

  @Override
  public Message take() {
    try {
      return inbox.take().get();
    } catch (InterruptedException error) {
      throw new Failure("the host was interrupted");
    }
  }

  @Override
  public boolean isIdle() {
    return inbox.isEmpty();
  }

  @Override
  public void readOn() {
    if (isPaused.getAndSet(false)) {
      socket.request(1);
    }
  }

  @Override
  public void send(Object message) {
    // If the socket has closed, the listener is told why.
    socket.sendText(json.toJson(message), true).exceptionally(error -> socket).join();
  }

  @Override
  public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean isLast) {
    text.append(part);
    if (!isLast || !deliver()) {
      from.request(1);
    }
    return null;
  }

  @Override
  public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
    if (code == POLICY_VIOLATION) {
      fail("the server refused the robot: " + reason);
      return null;
    }
    // The arena ends a bot once it has the reply to its goodbye. So the reply waits until the
    // session has dealt with all earlier messages, and the robot has had its last events.
    CompletableFuture<Void> caughtUp = new CompletableFuture<>();
    inbox.add(() -> {
      caughtUp.complete(null);
      return null;
    });
    return caughtUp;
  }

  @Override
  public void onError(WebSocket from, Throwable error) {
    fail("the connection to the server broke: " + error);
  }

  /** Returns whether reading pauses. */
  private boolean deliver() {
    try {
      Message message = json.fromJson(text.toString(), Message.class);
      if (message == null || message.type() == null) {
        return false;
      }
      readsAhead |= Message.SKIPPED_TURN.equals(message.type());
      boolean pauses = Message.TICK.equals(message.type()) && !readsAhead;
      isPaused.set(pauses);
      inbox.add(() -> message);
      return pauses;
    } catch (JsonParseException error) {
      fail("the server sent a malformed message: " + error.getMessage());
      return false;
    } finally {
      text.setLength(0);
    }
  }

  private void fail(String reason) {
    inbox.add(() -> {
      throw new Failure(reason);
    });
  }
}
