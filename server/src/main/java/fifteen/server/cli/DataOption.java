package fifteen.server.cli;

import fifteen.server.Config;
import fifteen.server.Variable;
import fifteen.server.store.Postgres;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where the data is, for commands other than {@code serve}. */
final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "The data folder (FIFTEEN_DATA, default data).")
  @Nullable Path given;

  @Option(
      names = "--database",
      paramLabel = "URL",
      description = "The PostgreSQL database, if the server uses one (FIFTEEN_DATABASE).")
  @Nullable String url;

  Optional<Postgres> database() {
    return Config.databaseIn(
        url != null ? Map.of(Variable.DATABASE.inEnvironment(), url) : Launch.environment());
  }

  Path folder() {
    return given != null ? given : Variable.DATA.read(Launch.environment(), Path::of);
  }
}
