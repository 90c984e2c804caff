package fifteen.protocol.puzzle;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;

/** The boards of a race, in order. A single board is a course of one. */
public record Course(@JsonValue List<Board> boards) {
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public Course {
    boards = List.copyOf(boards);
    if (boards.isEmpty() || boards.stream().anyMatch(Board::isWon)) {
      throw new BadInputException("A race needs a board, and none that is already won.");
    }
  }

  public static Course of(Board... boards) {
    return new Course(List.of(boards));
  }

  public Position start() {
    return new Position(this, 0, boards.get(0));
  }
}
