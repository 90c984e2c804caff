package fifteen.server.cli;

import fifteen.protocol.puzzle.Text;
import fifteen.server.store.Maintenance;
import fifteen.server.store.PostgresMaintenance;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "delete", description = "Delete one race's record, also while the server runs.")
final class DeleteCommand extends Subcommand implements Callable<Integer> {
  @Mixin DataOption data = new DataOption();

  @Parameters(paramLabel = "RACE", description = "The race's id, or the link to its replay.")
  String race = "";

  @Override
  public Integer call() {
    String id = race.replaceAll("/?([?#].*)?$", "").replaceAll(".*/", "");
    boolean deleted =
        data.database()
            .map(database -> PostgresMaintenance.deleteRace(database, id))
            .orElseGet(() -> Maintenance.deleteRace(data.folder(), id));
    if (!deleted) {
      err().println("There is no race " + Text.quote(id) + ".");
      return 1;
    }
    out().println("Deleted " + id);
    return 0;
  }
}
