package fifteen.server.hub.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailboxTest {
  @Test
  void aBacklogIsPassedOnAndKeepsItsOrder() {
    var passedOn = new ArrayDeque<Runnable>();
    var done = new ArrayList<Integer>();
    var mailbox = new Mailbox(passedOn::add);

    mailbox.execute(() -> IntStream.range(0, 10).forEach(n -> mailbox.execute(() -> done.add(n))));
    assertThat(done).hasSizeLessThan(10);
    while (!passedOn.isEmpty()) {
      passedOn.remove().run();
    }

    assertThat(done).isSorted().hasSize(10);
  }
}
