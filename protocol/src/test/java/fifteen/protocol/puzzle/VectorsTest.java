package fifteen.protocol.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The cases in protocol/vectors, which the browser client must pass too. */
class VectorsTest {
  @TestFactory
  Stream<DynamicTest> deals() throws IOException {
    return each(
        "deals.json",
        vector -> {
          var size = new Size(vector.get("width").asInt(), vector.get("height").asInt());
          Board dealt =
              switch (vector.get("deal").asText()) {
                case "random" ->
                    Deal.random(
                        size, new Seed(vector.get("seed").asText()), vector.get("stage").asInt());
                case "walk" ->
                    Deal.walk(
                        size,
                        new Seed(vector.get("seed").asText()),
                        vector.get("stage").asInt(),
                        vector.get("depth").asInt());
                default -> Deal.classic(size);
              };
          assertThat(dealt).hasToString(vector.get("board").asText());
        });
  }

  @TestFactory
  Stream<DynamicTest> spellingsOfBoards() throws IOException {
    return each(
        "boards.json",
        vector -> {
          Size size = Size.parse(vector.path("size").asText("4x4"));
          check(vector, "board", text -> Notation.given(text).resolve(size));
        });
  }

  @TestFactory
  Stream<DynamicTest> spellingsOfSteps() throws IOException {
    return each("steps.json", vector -> check(vector, "steps", Notation::steps));
  }

  @TestFactory
  Stream<DynamicTest> moves() throws IOException {
    return each(
        "moves.json",
        vector -> {
          Optional<Board> after =
              Notation.board(vector.get("board").asText())
                  .after(new Steps(vector.get("steps").asText()));
          assertThat(after.map(Board::toString))
              .isEqualTo(Optional.ofNullable(vector.path("after").textValue()));
        });
  }

  private static void check(JsonNode vector, String key, Function<String, Object> reader) {
    String text = vector.get("text").asText();
    if (vector.has(key)) {
      assertThat(reader.apply(text)).hasToString(vector.get(key).asText());
    } else {
      assertThatThrownBy(() -> reader.apply(text))
          .isInstanceOf(BadInputException.class)
          .hasMessage(vector.get("refusal").asText());
    }
  }

  private static Stream<DynamicTest> each(String file, Consumer<JsonNode> check)
      throws IOException {
    return new ObjectMapper()
        .readTree(Path.of("vectors", file).toFile())
        .valueStream()
        .map(vector -> DynamicTest.dynamicTest(vector.toString(), () -> check.accept(vector)));
  }
}
