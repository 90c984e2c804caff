package fifteen.server.http.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BacklogTest {
  private final Backlogs all = new Backlogs(100_000, Runnable::run);
  private final List<String> cut = new ArrayList<>();

  @Test
  void theAddressWithMostWaitingLosesItsLongestBacklog() {
    for (int i = 0; i < 8; i++) {
      backlog("eve", "eve " + i).offer(ByteBuffer.allocate(i == 3 ? 20_000 : 9_000));
    }
    assertThat(cut).isEmpty();
    assertThat(backlog("ana", "ana").offer(ByteBuffer.allocate(30_000))).isTrue();
    assertThat(cut).containsExactly("eve 3");
  }

  @Test
  void aHalfWrittenFirstMessageCountsUntilItIsWritten() {
    Backlog prompt = backlog("ana", "prompt");
    prompt.begin(ByteBuffer.allocate(90_000));
    prompt.takeAll();
    backlog("eve", "first").begin(ByteBuffer.allocate(60_000));
    assertThat(cut).isEmpty();
    backlog("eve", "second").begin(ByteBuffer.allocate(50_000));
    assertThat(cut).containsExactly("first");
  }

  @Test
  void aClosedSocketCountsForNothing() {
    Backlog closed = backlog("eve", "closed");
    closed.begin(ByteBuffer.allocate(40_000));
    closed.offer(ByteBuffer.allocate(40_000));
    closed.clear();
    backlog("ana", "ana").begin(ByteBuffer.allocate(100_000));
    assertThat(cut).isEmpty();
  }

  private Backlog backlog(String address, String name) {
    return new Backlog(all, new Backlogs.Reader(address, () -> cut.add(name)));
  }
}
