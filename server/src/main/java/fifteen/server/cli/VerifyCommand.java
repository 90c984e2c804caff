package fifteen.server.cli;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.protocol.record.Verifier;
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
            .map(
                winner ->
                    winner.name()
                        + " won in "
                        + winner.timeMs()
                        + " ms and "
                        + winner.steps().length()
                        + " steps.")
            .orElse("Nobody finished.");
    out().println("The record is true. " + outcome);
    return 0;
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
