package epicycle.classic;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Random;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;

/**
 * The client's end of a WebSocket (RFC 6455), which reads and writes on the caller's thread.
 *
 * <p>The JDK's own client reads on a thread of its own and is slow to start, which costs a light
 * robot more time than its thinking does.
 *
 * <p>Pings are answered only in {@link #receive}, and so never while the robot thinks. That tells
 * the arena to wait for it.
 */
final class WebSocket {
  private static final int MILLISECONDS_TO_CONNECT = 30_000;
  private static final int MAX_MESSAGE_BYTES = 16 << 20;
  private static final int MAX_RESPONSE_BYTES = 64 << 10;
  private static final long NANOS_TO_POLL = 500_000;
  private static final int TEXT = 1;
  private static final int CLOSE = 8;
  private static final int PING = 9;
  private static final int PONG = 10;
  /** This bit marks a message's last frame in a frame's first byte, and a mask in its second. */
  private static final int FLAG = 0x80;
  /** These lengths say that the real length follows, in two bytes or in eight. */
  private static final int SHORT_LENGTH = 126;
  private static final int LONG_LENGTH = 127;

  /** Masks keep web pages from forging requests. No page runs here, so they need not be secret. */
  private final Random random = new Random();
  /** This is the encrypted stream below `in`, or null if the connection has no TLS. */
  private final InputStream wire;
  private final DataInputStream in;
  private final OutputStream out;
  private final ByteArrayOutputStream fragments = new ByteArrayOutputStream();
  /** These three have been read and not yet dealt with. Each is null if there is none. */
  private String message;
  private byte[] ping;
  private byte[] farewell;
  /** This is a running mean of how long a frame has been waited for. */
  private long usualWaitNanos;

  /** Connects to a `ws` or `wss` URL. Any other is an IllegalArgumentException. */
  WebSocket(URI url) throws IOException {
    boolean isSecure = "wss".equalsIgnoreCase(url.getScheme());
    if (url.getHost() == null || !isSecure && !"ws".equalsIgnoreCase(url.getScheme())) {
      throw new IllegalArgumentException();
    }
    int port = url.getPort() >= 0 ? url.getPort() : isSecure ? 443 : 80;
    Socket plain = new Socket(Proxy.NO_PROXY);
    plain.setTcpNoDelay(true);
    plain.connect(new InetSocketAddress(url.getHost(), port), MILLISECONDS_TO_CONNECT);
    plain.setSoTimeout(MILLISECONDS_TO_CONNECT);
    Socket socket = isSecure ? secure(plain, url.getHost()) : plain;
    wire = isSecure ? plain.getInputStream() : null;
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = socket.getOutputStream();
    upgrade(url, port);
    plain.setSoTimeout(0);
  }

  /** Waits for the next message. Returns null if the server has closed the connection instead. */
  String receive() throws IOException {
    while (true) {
      if (ping != null) {
        write(PONG, ping);
        ping = null;
      }
      if (message != null || farewell != null) {
        String received = message;
        message = null;
        return received;
      }
      awaitFrame();
    }
  }

  /** Returns whether a message, or the close of the connection, is waiting to be received. */
  boolean hasInput() throws IOException {
    while (message == null && farewell == null && hasBytes()) {
      readFrame();
    }
    return message != null || farewell != null;
  }

  void send(String text) throws IOException {
    write(TEXT, text.getBytes(UTF_8));
  }

  /** Returns the code with which the server has closed the connection, or 0 if it gave none. */
  int closeCode() {
    return farewell.length < 2 ? 0 : Short.toUnsignedInt(ByteBuffer.wrap(farewell).getShort());
  }

  String closeReason() {
    return farewell.length < 2 ? "" : new String(farewell, 2, farewell.length - 2, UTF_8);
  }

  /** Answers the server's close frame. */
  void confirmClose() throws IOException {
    write(CLOSE, farewell);
  }

  private static Socket secure(Socket plain, String host) throws IOException {
    SSLSocket socket = (SSLSocket) ((SSLSocketFactory) SSLSocketFactory.getDefault())
        .createSocket(plain, host, plain.getPort(), true);
    SSLParameters parameters = socket.getSSLParameters();
    // Without this, a valid certificate of any other host would be accepted.
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    return socket;
  }

  private void upgrade(URI url, int port) throws IOException {
    byte[] key = new byte[16];
    random.nextBytes(key);
    out.write(("GET " + (url.getRawPath().isEmpty() ? "/" : url.getRawPath())
        + (url.getRawQuery() == null ? "" : "?" + url.getRawQuery()) + " HTTP/1.1\r\n"
        + "Host: " + url.getHost() + ":" + port + "\r\n"
        + "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        + "Sec-WebSocket-Key: " + Base64.getEncoder().encodeToString(key) + "\r\n\r\n")
        .getBytes(ISO_8859_1));
    StringBuilder response = new StringBuilder();
    while (response.indexOf("\r\n\r\n", response.length() - 4) < 0
        && response.length() < MAX_RESPONSE_BYTES) {
      response.append((char) in.readUnsignedByte());
    }
    if (!response.toString().startsWith("HTTP/1.1 101")) {
      throw new ProtocolException("the server does not take WebSockets");
    }
  }

  /**
   * Reads the next frame. Waking a sleeping core can take longer than a whole turn, so while frames
   * come quickly this polls for a short time first. It yields to any thread that has work to do.
   */
  private void awaitFrame() throws IOException {
    long start = System.nanoTime();
    while (usualWaitNanos < NANOS_TO_POLL && System.nanoTime() - start < NANOS_TO_POLL
        && !hasBytes()) {
      Thread.yield();
    }
    readFrame();
    // The sample is capped, so that one long pause does not stop the polling.
    usualWaitNanos += (Math.min(System.nanoTime() - start, 2 * NANOS_TO_POLL) - usualWaitNanos) / 8;
  }

  private boolean hasBytes() throws IOException {
    // TLS does not count the bytes that it has yet to decrypt as available.
    return in.available() > 0 || wire != null && wire.available() > 0;
  }

  private void readFrame() throws IOException {
    int first = in.readUnsignedByte();
    int second = in.readUnsignedByte();
    long length = second == SHORT_LENGTH ? in.readUnsignedShort()
        : second == LONG_LENGTH ? in.readLong() : second;
    if (second >= FLAG || length < 0 || length > MAX_MESSAGE_BYTES - fragments.size()) {
      throw new ProtocolException("a frame is masked or too long");
    }
    byte[] payload = new byte[(int) length];
    in.readFully(payload);
    int opcode = first & 0xf;
    if (opcode == CLOSE) {
      farewell = payload;
    } else if (opcode == PING) {
      ping = payload;
    } else if (opcode < CLOSE) {
      fragments.writeBytes(payload);
      if (first >= FLAG) {
        message = fragments.toString(UTF_8);
        fragments.reset();
      }
    }
  }

  private void write(int opcode, byte[] payload) throws IOException {
    ByteBuffer frame = ByteBuffer.allocate(14 + payload.length).put((byte) (FLAG | opcode));
    if (payload.length < SHORT_LENGTH) {
      frame.put((byte) (FLAG | payload.length));
    } else if (payload.length <= 0xffff) {
      frame.put((byte) (FLAG | SHORT_LENGTH)).putShort((short) payload.length);
    } else {
      frame.put((byte) (FLAG | LONG_LENGTH)).putLong(payload.length);
    }
    int mask = frame.position();
    int start = frame.putInt(random.nextInt()).position();
    byte[] bytes = frame.array();
    for (int index = 0; index < payload.length; index++) {
      bytes[start + index] = (byte) (payload[index] ^ bytes[mask + (index & 3)]);
    }
    out.write(bytes, 0, start + payload.length);
  }
}
