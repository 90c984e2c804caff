package fifteen.server.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "deal", description = "Print a board.")
final class DealCommand extends Subcommand implements Runnable {
  @Mixin DealOptions options = new DealOptions();

  @Override
  public void run() {
    out().println(options.board(options.seed()));
  }
}
