package fifteen.server.cli;

import fifteen.protocol.puzzle.Seed;
import fifteen.server.terminal.screen.LineConsole;
import fifteen.server.tictactoe.Opponent;
import fifteen.server.tictactoe.TicTacToe;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "tictactoe", description = "Play tic-tac-toe against the computer.")
final class TicTacToeCommand extends Subcommand implements Runnable {
  @Option(
      names = "--seed",
      paramLabel = "TEXT",
      description = "With the same seed, the same moves get the same answers.")
  @Nullable String seed;

  @Option(names = "--perfect", description = "The computer never loses.")
  boolean perfect;

  @Override
  public void run() {
    var random =
        seed == null
            ? new SplittableRandom()
            : new SplittableRandom(new Seed(seed).text().hashCode());
    Opponent opponent = perfect ? Opponent.PERFECT : Opponent.CASUAL;
    new TicTacToe(LineConsole.onStandardInput(out(), err()), opponent, random).play();
  }
}
