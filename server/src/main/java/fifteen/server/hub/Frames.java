package fifteen.server.hub;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ServerMessage;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * WebSocket frames as they go on the wire. A server's are not masked, so one copy serves everyone.
 */
final class Frames {
  private static final byte TEXT = (byte) 0x81;
  private static final byte CLOSE = (byte) 0x88;

  static final byte[] PING = {(byte) 0x89, 0};

  private Frames() {}

  static byte[] of(ServerMessage message) {
    byte[] json =
        message instanceof ServerMessage.Progress progress
            ? encode(progress)
            : Codec.encode(message);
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

  static byte[] closing(CloseCode why) {
    return ByteBuffer.allocate(4).put(CLOSE).put((byte) 2).putShort((short) why.number()).array();
  }

  static byte[] joined(List<byte[]> frames) {
    ByteBuffer all = ByteBuffer.allocate(frames.stream().mapToInt(frame -> frame.length).sum());
    frames.forEach(all::put);
    return all.array();
  }

  /**
   * Nearly all output is progress. Its ids are the server's own, so nothing in it needs escaping.
   */
  private static byte[] encode(ServerMessage.Progress progress) {
    var json =
        new StringBuilder(256)
            .append("{\"type\":\"progress\",\"race\":\"")
            .append(progress.race())
            .append("\",\"players\":[");
    String comma = "";
    for (ServerMessage.Progress.Advance advance : progress.players()) {
      json.append(comma)
          .append("{\"id\":\"")
          .append(advance.id())
          .append("\",\"seq\":")
          .append(advance.seq());
      json.append(",\"steps\":\"").append(advance.steps().letters()).append("\"}");
      comma = ",";
    }
    return json.append("]}").toString().getBytes(UTF_8);
  }
}
