package fifteen.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import fifteen.server.TestPostgres;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URI;
import java.time.InstantSource;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;

class LeasesTest {
  /** A statement then waits for a lock as it would on a stalled link: until the node gives up. */
  private static final String NO_TIMEOUTS =
      "?options=-c%20lock_timeout=0%20-c%20statement_timeout=0"
          + "%20-c%20idle_in_transaction_session_timeout=0";

  @Test
  void aHandOverThatTimedOutDoesNotFreeTheRoomLater() {
    Postgres database = withTables(NO_TIMEOUTS);
    try (var leases = new Leases(database);
        Handle other = database.jdbi("test").open()) {
      long epoch = leases.join(URI.create("http://node/"));
      leases.add("ABCDEF", null, epoch);
      other.begin().execute("UPDATE leases SET epoch = epoch");
      assertThatThrownBy(() -> leases.free("ABCDEF", epoch)).isInstanceOf(StoreException.class);
      other.rollback();

      String late =
          "SELECT 1 FROM pg_stat_activity"
              + " WHERE datname = current_database() AND query LIKE 'UPDATE leases%'";
      await().until(() -> other.select(late).mapTo(int.class).list().isEmpty());
      assertThat(leases.find("ABCDEF").orElseThrow().holder()).isNotNull();
    }
  }

  @Test
  void aClaimThatMeetsALockOrHasLostItsLeaseMayBeTriedAgain() {
    Postgres database = withTables("?options=-c%20lock_timeout=200ms");
    try (var leases = new Leases(database);
        Handle other = database.jdbi("test").open()) {
      long epoch = leases.join(URI.create("http://node/"));
      leases.add("ABCDEF", null, epoch);
      other.begin().execute("UPDATE leases SET epoch = epoch");
      assertThatThrownBy(() -> leases.claim("ABCDEF", epoch))
          .isInstanceOf(DatabaseAwayException.class);
      other.rollback();

      leases.leave(epoch);
      assertThatThrownBy(() -> leases.claim("ABCDEF", epoch))
          .isInstanceOf(DatabaseAwayException.class);
    }
  }

  private static Postgres withTables(String options) {
    String url = TestPostgres.freshUrl();
    new Store(Postgres.parse(url), InstantSource.system(), new SimpleMeterRegistry()).close();
    return Postgres.parse(url + options);
  }
}
