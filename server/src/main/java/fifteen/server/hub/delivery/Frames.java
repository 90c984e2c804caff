package fifteen.server.hub.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ServerMessage;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages as WebSocket frames. A server's frames are not masked, so one copy serves everyone. */
public final class Frames {
  private static final byte TEXT = (byte) 0x81;
  private static final byte CLOSE = (byte) 0x88;
  private static final byte PING = (byte) 0x89;

  private final List<ServerMessage> messages;
  private final @Nullable String relayed;
  private final byte[] bytes;

  private Frames(List<ServerMessage> messages, @Nullable String relayed, byte[] bytes) {
    this.relayed = relayed;
    this.messages = messages;
    this.bytes = bytes;
  }

  public static Frames of(ServerMessage message) {
    return new Frames(List.of(message), null, frameOf(Codec.encode(message)));
  }

  /** Another node's message, passed on unread. It cannot be joined to others. */
  public static Frames relayed(String text) {
    return new Frames(List.of(), text, frameOf(text.getBytes(UTF_8)));
  }

  private static byte[] frameOf(byte[] json) {
    ByteBuffer frame;
    if (json.length < 126) {
      frame = ByteBuffer.allocate(2 + json.length).put(TEXT).put((byte) json.length);
    } else if (json.length < 1 << 16) {
      frame =
          ByteBuffer.allocate(4 + json.length)
              .put(TEXT)
              .put((byte) 126)
              .putShort((short) json.length);
    } else {
      frame = ByteBuffer.allocate(10 + json.length).put(TEXT).put((byte) 127).putLong(json.length);
    }
    return frame.put(json).array();
  }

  public static Frames joined(List<Frames> parts) {
    ByteBuffer all = ByteBuffer.allocate(parts.stream().mapToInt(part -> part.bytes.length).sum());
    parts.forEach(part -> all.put(part.bytes));
    return new Frames(
        parts.stream().flatMap(part -> part.messages.stream()).toList(), null, all.array());
  }

  public static byte[] ping(long payload) {
    return ByteBuffer.allocate(2 + Long.BYTES)
        .put(PING)
        .put((byte) Long.BYTES)
        .putLong(payload)
        .array();
  }

  public static byte[] close(CloseCode why) {
    return ByteBuffer.allocate(4).put(CLOSE).put((byte) 2).putShort((short) why.number()).array();
  }

  public List<ServerMessage> messages() {
    return messages;
  }

  /** Each message's JSON, for a connection that makes its own frames. */
  public List<String> texts() {
    return relayed == null ? messages.stream().map(Codec::write).toList() : List.of(relayed);
  }

  /** As they go on the wire. The array is shared, and must not be changed. */
  public byte[] bytes() {
    return bytes;
  }
}
