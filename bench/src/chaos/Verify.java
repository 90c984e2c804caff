import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Does what {@code fifteen verify} does, for a record on each line, and prints only faults. */
class Verify {
  public static void main(String[] args) throws IOException {
    for (String line : new String(System.in.readAllBytes(), UTF_8).lines().toList()) {
      var record = RecordCodec.read(new ByteArrayInputStream(line.getBytes(UTF_8)));
      Verifier.faults(record).forEach(fault -> System.out.println(record.id() + ": " + fault));
    }
  }
}
