package fifteen.bench;

import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Notation;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Size;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the parts named in its arguments, or all. Any other argument is a file of 4x4 boards. */
public final class SolverBenchmark {
  static final Size FIFTEEN = new Size(4, 4);

  private static final List<String> PARTS = List.of("proofs", "baseline", "lengths", "bots");

  private SolverBenchmark() {}

  public static void main(String[] args) throws IOException {
    List<String> named = Stream.of(args).filter(PARTS::contains).toList();
    List<String> parts = named.isEmpty() ? PARTS : named;
    List<Board> boards = new ArrayList<>();
    for (String file : Stream.of(args).filter(arg -> !PARTS.contains(arg)).toList()) {
      try {
        boards.addAll(read(Path.of(file)));
      } catch (IOException | BadInputException e) {
        System.err.printf("%s is none of %s, nor a file of 4x4 boards: %s%n", file, PARTS, e);
        System.exit(2);
      }
    }

    Path data = Files.createTempDirectory("fifteen-solver-bench");
    try {
      if (parts.contains("proofs") || parts.contains("baseline")) {
        Proofs.report(
            data, boards.isEmpty() ? deal(FIFTEEN, 100) : boards, parts.contains("baseline"));
      }
      if (parts.contains("lengths")) {
        Lengths.report(data);
      }
      if (parts.contains("bots")) {
        Bots.report();
      }
    } finally {
      try (Stream<Path> files = Files.walk(data)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  static List<Board> deal(Size size, int count) {
    var seed = new Seed("benchmark");
    return IntStream.range(0, count).mapToObj(stage -> Deal.random(size, seed, stage)).toList();
  }

  private static List<Board> read(Path file) throws IOException {
    List<Board> boards =
        Files.readAllLines(file).stream().filter(l -> !l.isBlank()).map(Notation::board).toList();
    if (boards.isEmpty() || !boards.stream().allMatch(board -> board.size().equals(FIFTEEN))) {
      throw new BadInputException("It needs one 4x4 board on each line.");
    }
    return boards;
  }
}
