package fifteen.server.http.transport;

import static java.nio.charset.StandardCharsets.US_ASCII;

import fifteen.server.hub.SocketListener;
import java.nio.ByteBuffer;

/**
 * Reads the two kinds of frame that a race is made of: a short text in ASCII, and a pong. All else,
 * and whatever is wrong, is Jetty's to parse.
 */
final class ShortFrames {
  private static final byte TEXT = (byte) 0x81;
  private static final byte PONG = (byte) 0x8A;
  private static final int MAX_SHORT = 125;
  private static final int MASK_BYTES = 4;

  private ShortFrames() {}

  /** Passes on the frames at the front of {@code input}, and stops at the first of another kind. */
  static void take(ByteBuffer input, SocketListener listener) {
    while (input.hasRemaining()) {
      int start = input.position();
      int end = endOfFrame(input, start);
      if (end < 0 || lengthCode(input, start) > MAX_SHORT) {
        return;
      }
      byte[] payload = unmask(input, start + 2, lengthCode(input, start));
      if (input.get(start) == TEXT && isAscii(payload)) {
        listener.onText(new String(payload, US_ASCII));
      } else if (input.get(start) == PONG) {
        listener.onPong(ByteBuffer.wrap(payload));
      } else {
        return;
      }
      input.position(end);
    }
  }

  /** Whether whatever follows {@code input} begins a new message. */
  static boolean areWhole(ByteBuffer input) {
    int at = input.position();
    while (at >= 0 && at < input.limit()) {
      at = endOfFrame(input, at);
    }
    return at >= 0;
  }

  /** Negative unless the frame is final, masked and all there. */
  private static int endOfFrame(ByteBuffer input, int start) {
    boolean hasHeader = input.limit() - start >= 2 + MASK_BYTES;
    if (!hasHeader || input.get(start) >= 0 || input.get(start + 1) >= 0) {
      return -1;
    }
    int code = lengthCode(input, start);
    int end = start + 2 + MASK_BYTES + (code <= MAX_SHORT ? code : 2 + input.getChar(start + 2));
    return code <= MAX_SHORT + 1 && end <= input.limit() ? end : -1;
  }

  private static int lengthCode(ByteBuffer input, int start) {
    return input.get(start + 1) & 0x7F;
  }

  private static byte[] unmask(ByteBuffer input, int maskAt, int length) {
    byte[] payload = new byte[length];
    for (int i = 0; i < length; i++) {
      payload[i] = (byte) (input.get(maskAt + MASK_BYTES + i) ^ input.get(maskAt + i % MASK_BYTES));
    }
    return payload;
  }

  private static boolean isAscii(byte[] text) {
    for (byte each : text) {
      if (each < 0) {
        return false;
      }
    }
    return true;
  }
}
