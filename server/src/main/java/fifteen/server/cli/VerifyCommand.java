package fifteen.server.cli;

import fifteen.protocol.message.Goal;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RaceRecord.RecordedRacer;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
import fifteen.server.terminal.screen.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Replay a race's record from its seed, and say whether it is true.")
final class VerifyCommand extends Subcommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "The record, or - for standard input.")
  String file = "";

  @Override
  public Integer call() {
    RaceRecord record = read();
    List<String> faults = Verifier.faults(record);
    faults.forEach(err()::println);
    if (!faults.isEmpty()) {
      return 1;
    }
    String outcome =
        record.players().stream()
            .filter(racer -> Objects.equals(racer.place(), 1))
            .findFirst()
            .map(winner -> winOf(winner, record.settings().goal()) + handicapOf(winner))
            .orElse("Nobody finished.");
    out().println("The record is true. " + outcome);
    return 0;
  }

  private static String winOf(RecordedRacer winner, Goal goal) {
    int steps = winner.steps().length();
    String time = winner.timeMs() + " ms";
    return goal == Goal.MOVES
        ? winner.name()
            + " won by fewest moves: "
            + Words.count(steps, "step")
            + ", in "
            + time
            + "."
        : winner.name() + " won in " + time + " and " + steps + " steps.";
  }

  /** In a race with handicaps every racer has one, even if it is one board from the start. */
  private static String handicapOf(RecordedRacer winner) {
    Handicap handicap = winner.handicap();
    return handicap == null
        ? ""
        : " The race had handicaps, and the winner had " + Words.handicap(handicap) + ".";
  }

  private RaceRecord read() {
    try (InputStream in = file.equals("-") ? System.in : Files.newInputStream(Path.of(file))) {
      return RecordCodec.read(in);
    } catch (NoSuchFileException e) {
      throw new BadInputException("There is no file " + file + ".");
    } catch (IOException e) {
      throw new BadInputException("Cannot read " + file + ": " + e.getMessage());
    }
  }
}
