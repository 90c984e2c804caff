package fifteen.server.store;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs each test of a class on an empty SQLite database, and again on an empty PostgreSQL one. */
@ParameterizedClass(name = "{0}")
@ValueSource(strings = {"SQLite", "PostgreSQL"})
abstract class OnBothDatabases {
  @Parameter String kind;

  /** The database of the test at hand. */
  TestDatabase data;

  @BeforeEach
  void makeDatabase(@TempDir Path folder) {
    data =
        kind.equals("SQLite") ? new TestDatabase.InFile(folder) : new TestDatabase.Shared(folder);
  }
}
