package epicycle.classic;

/** The way to a server. */
interface Connection {
  /** Waits for the next message. Returns null once the server has said goodbye. */
  Message take();

  /** Whether no message is waiting to be taken. */
  boolean isIdle();

  /** Sends the object as JSON. */
  void send(Object message);
}
