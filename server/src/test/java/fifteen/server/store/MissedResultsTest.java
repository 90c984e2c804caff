package fifteen.server.store;

import static fifteen.server.store.Samples.connect;
import static fifteen.server.store.Samples.failWritesOf;
import static fifteen.server.store.Samples.idle;
import static fifteen.server.store.Samples.increment;
import static fifteen.server.store.Samples.open;
import static fifteen.server.store.Samples.racing;
import static fifteen.server.store.Samples.racingWithAWinner;
import static fifteen.server.store.Samples.record;
import static fifteen.server.store.Samples.stopFailing;
import static fifteen.server.store.Samples.whole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import fifteen.server.room.SavedRoom;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissedResultsTest {
  @TempDir Path data;

  @Test
  void aMissedResultIsMarkedUntilItsRoomIsWritten() {
    try (Store store = open(data);
        Handle db = connect(data)) {
      store.save(whole(1, "A", racing())).join();
      failWritesOf(db, "A");
      assertThat(store.save(increment(2, "A", racing())).join()).isFalse();
      assertThat(marked()).as("no result yet").isFalse();
      stopFailing(db);
      assertThat(store.save(increment(3, "A", racingWithAWinner())).join()).isFalse();
      assertThat(marked()).isTrue();

      store.save(whole(1, "B", idle())).join();
      assertThat(marked()).isTrue();
      store.save(whole(4, "A", racingWithAWinner())).join();
      assertThat(marked()).isFalse();
    }
  }

  @Test
  void theMarkOutlivesRestartsUntilEveryRunningRoomIsWrittenOrForgotten() {
    try (Store store = open(data);
        Handle db = connect(data)) {
      assertThat(store.missedResults()).isFalse();
      store.save(whole(1, "A", racing())).join();
      store.save(whole(1, "B", racing())).join();
      store.save(whole(1, "C", idle())).join();
      failWritesOf(db, "A");
      store.save(whole(2, "A", idle(), record("r", 5))).join();
      stopFailing(db);
    }
    try (Store store = open(data)) {
      assertThat(store.missedResults()).isTrue();
      assertThat(store.rooms()).hasSize(3);
      store.save(whole(7, "B", idle())).join();
    }
    try (Store store = open(data)) {
      assertThat(store.missedResults()).isTrue();
      assertThat(store.rooms()).hasSize(3);
      store.forgetRoom("A");
      await().until(() -> !marked());
    }
    try (Store store = open(data)) {
      assertThat(store.missedResults()).isFalse();
    }
  }

  @Test
  void aRoomThatLapsedWhileWritesFailedIsDeletedLater() {
    try (Store store = open(data);
        Handle db = connect(data)) {
      store.save(whole(1, "A", racing())).join();
      failWritesOf(db, "A");
      store.save(increment(2, "A", racingWithAWinner())).join();
      store.forgetRoom("A");
      store.save(whole(1, "B", idle())).join();
      stopFailing(db);
      assertThat(marked()).isTrue();
      await().until(() -> store.save(whole(2, "B", idle())).join() && !marked());
      assertThat(store.rooms()).map(SavedRoom::code).containsExactly("B");
    }
  }

  @Test
  void aResultThatIsOverdueIsMarkedWhileItWaits() {
    open(data).close();
    var write = new CompletableFuture<Boolean>();
    var tracked =
        new MissedResults(data)
            .track(new Update(whole(1, "A", racingWithAWinner()), Instant.EPOCH), write);
    await().until(this::marked);
    write.complete(true);
    assertThat(tracked.join()).isTrue();
    assertThat(marked()).isFalse();
  }

  @Test
  void aFolderThatCannotBeWrittenMayHaveMissedOne() throws IOException {
    try (Store store = open(Files.createFile(data.resolve("file")).resolve("data"))) {
      assertThat(store.missedResults()).isTrue();
    }
  }

  private boolean marked() {
    return new MissedResults(data).isMarked();
  }
}
