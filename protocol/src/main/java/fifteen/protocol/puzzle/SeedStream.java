package fifteen.protocol.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** The numbers that a seed stands for. SHA-256 makes them the same in every language. */
final class SeedStream {
  private static final long WORDS = 1L << 32;

  private final MessageDigest sha256;
  private final String prefix;
  private ByteBuffer words = ByteBuffer.allocate(0);
  private int block;

  SeedStream(Seed seed, Size size, int stage) {
    prefix = seed + "|" + size + "|" + stage + "|";
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** Uniform from 0 to {@code n - 1}: words past the last whole multiple of n are passed over. */
  int below(int n) {
    long word;
    do {
      word = nextWord();
    } while (word >= WORDS - WORDS % n);
    return (int) (word % n);
  }

  private long nextWord() {
    if (!words.hasRemaining()) {
      words = ByteBuffer.wrap(sha256.digest((prefix + block++).getBytes(UTF_8)));
    }
    return Integer.toUnsignedLong(words.getInt());
  }
}
