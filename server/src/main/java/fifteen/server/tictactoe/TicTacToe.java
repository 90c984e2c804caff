package fifteen.server.tictactoe;

import static fifteen.server.tictactoe.Grid.COMPUTER;
import static fifteen.server.tictactoe.Grid.PLAYER;

import fifteen.protocol.puzzle.Text;
import fifteen.server.terminal.screen.LineConsole;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Games against the computer, one after another, until the player stops or the input ends. */
public final class TicTacToe {
  private final LineConsole console;
  private final Opponent opponent;
  private final RandomGenerator random;

  public TicTacToe(LineConsole console, Opponent opponent, RandomGenerator random) {
    this.console = console;
    this.opponent = opponent;
    this.random = random;
  }

  public void play() {
    console.warn("You are X and go first. Type a cell's number, or q to quit.");
    boolean goingOn = true;
    while (goingOn) {
      goingOn = playToTheEnd() && wantsAnother();
    }
  }

  /** False if the player left in the middle. */
  private boolean playToTheEnd() {
    Grid grid = Grid.EMPTY;
    while (!grid.isOver()) {
      show(grid);
      Optional<Integer> cell = askForCell(grid);
      if (cell.isEmpty()) {
        return false;
      }
      grid = answer(grid.with(cell.get(), PLAYER));
    }
    show(grid);
    console.show(
        grid.isWonBy(PLAYER) ? "You win!" : grid.isWonBy(COMPUTER) ? "You lose." : "It's a draw.");
    return true;
  }

  private Grid answer(Grid grid) {
    if (grid.isOver()) {
      return grid;
    }
    List<Integer> choices = opponent.choices(grid);
    int cell = choices.get(random.nextInt(choices.size()));
    console.show("O takes " + cell + ".");
    return grid.with(cell, COMPUTER);
  }

  private Optional<Integer> askForCell(Grid grid) {
    while (true) {
      String entry = console.ask("Your move (1-9): ").orElse(null);
      if (entry == null) {
        return Optional.empty();
      }
      if (!entry.matches("[1-9]")) {
        console.warn(Text.quote(entry) + " is not a cell. Type 1 (top left) to 9.");
        continue;
      }
      int cell = Integer.parseInt(entry);
      if (grid.isFree(cell)) {
        return Optional.of(cell);
      }
      console.warn("Cell " + cell + " is taken by " + grid.at(cell) + ". Choose a free one.");
    }
  }

  private boolean wantsAnother() {
    while (true) {
      String entry = console.ask("Play again? (y/n) ").orElse("no");
      if (entry.matches("(?i)y|yes|n|no")) {
        return entry.matches("(?i)y|yes");
      }
      console.warn("Type y or n.");
    }
  }

  private void show(Grid grid) {
    console.show("\n" + grid.picture() + "\n");
  }
}
