package fifteen.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;

/** A WebSocket by hand, for what a library would not do: stop reading, or offer compression. */
public final class RawSocket implements Closeable {
  public final String handshake;

  private final Socket tcp = new Socket();
  private final DataInputStream in;

  public RawSocket(TestServer server, String code) throws IOException {
    this(server, code, 4096);
  }

  public RawSocket(TestServer server, String code, int receiveBufferBytes) throws IOException {
    tcp.setReceiveBufferSize(receiveBufferBytes);
    tcp.setSoTimeout(30_000);
    tcp.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
    in = new DataInputStream(tcp.getInputStream());
    String request =
        """
        GET /ws/rooms/%s HTTP/1.1
        Host: localhost
        Connection: Upgrade
        Upgrade: websocket
        Sec-WebSocket-Version: 13
        Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
        Sec-WebSocket-Extensions: permessage-deflate

        """
            .formatted(code);
    tcp.getOutputStream().write(request.replace("\n", "\r\n").getBytes(UTF_8));
    var head = new StringBuilder();
    while (head.indexOf("\r\n\r\n") < 0) {
      head.append((char) in.readUnsignedByte());
    }
    handshake = head.toString();
  }

  /** Sends a short text frame. Single quotes stand for double ones. */
  public void send(String json) throws IOException {
    sendFrame(1, json.replace('\'', '"'), 1);
  }

  public void sendFrame(int opcode, String payload, int times) throws IOException {
    write(
        Collections.nCopies(times, frame(0x80 | opcode, payload.getBytes(UTF_8)))
            .toArray(byte[][]::new));
  }

  /** Sends the parts in one write. */
  public void write(byte[]... parts) throws IOException {
    var all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    all.writeTo(tcp.getOutputStream());
  }

  /** A short frame, masked with zeros. */
  public static byte[] frame(int firstByte, byte[] payload) {
    return ByteBuffer.allocate(6 + payload.length)
        .put((byte) firstByte)
        .put((byte) (0x80 | payload.length))
        .putInt(0)
        .put(payload)
        .array();
  }

  /** The next frame: its text, {@code close 1008}, or {@code pong} and its payload. */
  public String read() throws IOException {
    int opcode = in.readUnsignedByte() & 0x0F;
    int length = in.readUnsignedByte();
    byte[] payload =
        in.readNBytes(
            length == 126 ? in.readUnsignedShort() : length == 127 ? (int) in.readLong() : length);
    if (opcode == 9) {
      return read(); // the server's pings come at any time
    }
    return opcode == 8
        ? "close " + ByteBuffer.wrap(payload).getShort()
        : (opcode == 10 ? "pong " : "") + new String(payload, UTF_8);
  }

  public String readUntil(String part) throws IOException {
    String frame = read();
    while (!frame.contains(part)) {
      frame = read();
    }
    return frame;
  }

  @Override
  public void close() throws IOException {
    tcp.close();
  }
}
