package epicycle.classic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertThrows;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import org.junit.After;
import org.junit.Test;

/** Tests the host's WebSocket against frames that are written out as RFC 6455 has them. */
public final class WebSocketTest {
  private Socket peer;
  private DataInputStream in;
  private DataOutputStream out;

  @Test
  public void joinsFragmentsEvenInsideACharacter() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    write(0x01, 2, 'a', 0xc3, 0x89, 0, 0x80, 2, 0xa9, 'b');
    assertEquals("a\u00e9b", socket.receive());
  }

  @Test
  public void readsAndWritesEachFormOfLength() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    int[][] headers = {{125}, {126, 0, 126}, {126, 255, 255}, {127, 0, 0, 0, 0, 0, 1, 0, 0}};
    int[] lengths = {125, 126, 65535, 65536};
    for (int form = 0; form < lengths.length; form++) {
      String text = "x".repeat(lengths[form]);
      int[] header = headers[form];
      final CompletableFuture<String> echo = inBackground(() -> {
        write(0x81);
        write(header);
        out.write(text.getBytes(UTF_8));
        return readFrame(0x81, text.length(), header);
      });
      socket.send(socket.receive());
      assertEquals(text, echo.join());
    }
  }

  @Test
  public void answersAPingOnlyAfterTheIntentThatItWasThinkingOf() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    write(0x81, 1, 't', 0x89, 1, 'p');
    assertEquals("t", socket.receive());
    assertFalse(socket.hasInput());
    socket.send("i");
    write(0x81, 1, 'u');
    assertEquals("u", socket.receive());
    assertEquals("i", readFrame(0x81, 1, 1));
    assertEquals("p", readFrame(0x8a, 1, 1));
  }

  @Test
  public void givesEarlierMessagesBeforeTheCloseAndItsReason() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    write(0x81, 1, 't', 0x88, 4, 3, 0xf0, 'n', 'o');
    assertEquals("t", socket.receive());
    assertNull(socket.receive());
    assertEquals(1008, socket.closeCode());
    assertEquals("no", socket.closeReason());
  }

  @Test
  public void refusesAFrameOfAbsurdLength() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    write(0x81, 127, 0, 0, 0, 1, 0, 0, 0, 0);
    assertThrows(ProtocolException.class, socket::receive);
  }

  @Test
  public void reportsAConnectionThatEndsInsideAFrame() throws IOException {
    WebSocket socket = connect("101 Switching Protocols");
    write(0x81, 5, 't');
    peer.shutdownOutput();
    assertThrows(EOFException.class, socket::receive);
  }

  @Test
  public void refusesAServerThatDoesNotUpgradeAndAUrlOfAnotherKind() {
    assertThrows(ProtocolException.class, () -> connect("404 Not Found"));
    assertThrows(IllegalArgumentException.class, () -> new WebSocket(URI.create("localhost")));
  }

  @After
  public void hangUp() throws IOException {
    peer.close();
  }

  private WebSocket connect(String status) throws IOException {
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      CompletableFuture<String> request = inBackground(() -> {
        peer = listener.accept();
        in = new DataInputStream(peer.getInputStream());
        out = new DataOutputStream(peer.getOutputStream());
        StringBuilder text = new StringBuilder();
        while (text.indexOf("\r\n\r\n") < 0) {
          text.append((char) in.readUnsignedByte());
        }
        out.write(("HTTP/1.1 " + status + "\r\n\r\n").getBytes(UTF_8));
        return text.toString();
      });
      try {
        return new WebSocket(URI.create("ws://127.0.0.1:" + listener.getLocalPort() + "/a?b"));
      } finally {
        assertEquals("GET /a?b HTTP/1.1", request.join().lines().findFirst().orElseThrow());
      }
    }
  }

  /** Reads a masked frame, checks its first byte and the bytes of its length, and unmasks it. */
  private String readFrame(int first, int length, int... lengthBytes) throws IOException {
    assertEquals(first, in.readUnsignedByte());
    byte[] expected = bytesOf(lengthBytes);
    expected[0] |= (byte) 0x80;
    assertArrayEquals(expected, in.readNBytes(expected.length));
    byte[] mask = in.readNBytes(4);
    byte[] payload = in.readNBytes(length);
    for (int index = 0; index < length; index++) {
      payload[index] ^= mask[index % 4];
    }
    return new String(payload, UTF_8);
  }

  private void write(int... values) throws IOException {
    out.write(bytesOf(values));
  }

  private static byte[] bytesOf(int... values) {
    byte[] bytes = new byte[values.length];
    for (int index = 0; index < values.length; index++) {
      bytes[index] = (byte) values[index];
    }
    return bytes;
  }

  private interface ServerStep {
    String run() throws IOException;
  }

  private static CompletableFuture<String> inBackground(ServerStep step) {
    return CompletableFuture.supplyAsync(() -> {
      try {
        return step.run();
      } catch (IOException error) {
        throw new UncheckedIOException(error);
      }
    });
  }
}
