package fifteen.server.cli;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.server.store.Maintenance;
import fifteen.server.store.Postgres;
import fifteen.server.store.PostgresMaintenance;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "restore",
    description =
        "Put a backup in the place of the data, or into an empty PostgreSQL database. Stop the server first.")
final class RestoreCommand extends Subcommand implements Runnable {
  @Mixin DataOption data = new DataOption();

  @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
  Path file = Path.of("");

  @Override
  public void run() {
    if (!Files.isRegularFile(file)) {
      throw new BadInputException("There is no file " + file + ".");
    }
    Optional<Postgres> database = data.database();
    if (database.isPresent()) {
      PostgresMaintenance.restore(database.get(), file);
      out().println("Restored " + file + " into " + database.get());
      return;
    }
    Optional<Path> aside = Maintenance.restore(data.folder(), file);
    out()
        .println(
            "Restored "
                + file
                + aside.map(folder -> ". The data that it replaced is in " + folder).orElse(""));
  }
}
