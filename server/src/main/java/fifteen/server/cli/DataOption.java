package fifteen.server.cli;

import fifteen.server.Variable;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that names the data folder, for commands other than {@code serve}. */
final class DataOption {
  @Option(
      names = "--data",
      paramLabel = "FOLDER",
      description = "The data folder (FIFTEEN_DATA, default data).")
  @Nullable Path given;

  Path folder() {
    return given != null ? given : Variable.DATA.read(Launch.environment(), Path::of);
  }
}
