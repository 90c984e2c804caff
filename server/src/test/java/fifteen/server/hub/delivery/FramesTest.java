package fifteen.server.hub.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.puzzle.Steps;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramesTest {
  @ParameterizedTest
  @CsvSource({"1, 2", "1000, 4", "70000, 10"})
  void aMessageIsWrittenAsTheCodecWouldUnderAHeaderThatFits(int steps, int headerBytes) {
    var progress =
        new Progress(
            "r",
            List.of(
                new Progress.Advance("m1", 0, new Steps("U".repeat(steps))),
                new Progress.Advance("m2", 40, new Steps("LD"))));

    byte[] frame = Frames.of(progress).bytes();

    assertThat(Arrays.copyOfRange(frame, headerBytes, frame.length))
        .isEqualTo(Codec.encode(progress));
  }
}
