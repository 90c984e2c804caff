package fifteen.server.cli;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.server.store.Maintenance;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "backup",
    description = "Write a consistent copy of the data, also while the server runs.")
final class BackupCommand extends Subcommand implements Runnable {
  @Mixin DataOption data = new DataOption();

  @Parameters(
      paramLabel = "FILE",
      description = "Where to write it. An older backup there is replaced.")
  Path file = Path.of("");

  @Override
  public void run() {
    if (data.database().isPresent()) {
      throw new BadInputException(
          "FIFTEEN_DATABASE is set, so the data is in PostgreSQL. Back it up with pg_dump. To back up the SQLite database in the data folder, unset FIFTEEN_DATABASE.");
    }
    Maintenance.backUp(data.folder(), file);
    out().println("Wrote " + file);
  }
}
