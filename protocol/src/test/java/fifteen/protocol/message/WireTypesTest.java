package fifteen.protocol.message;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Times;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The client's types are made from the records. After changing one, run with -Dwire.update. */
class WireTypesTest {
  private static final Path FILE = Path.of("../web-client/src/model/net/wire.ts");
  private static final Map<Class<?>, String> PLAIN =
      Map.ofEntries(
          Map.entry(String.class, "string"),
          Map.entry(Name.class, "string"),
          Map.entry(Seed.class, "string"),
          Map.entry(Board.class, "string"),
          Map.entry(Steps.class, "string"),
          Map.entry(Course.class, "string[]"),
          Map.entry(Times.class, "number[]"),
          Map.entry(int.class, "number"),
          Map.entry(Integer.class, "number"),
          Map.entry(Number.class, "number"),
          Map.entry(boolean.class, "boolean"));

  private final Map<String, String> declarations = new TreeMap<>();

  @Test
  void theClientsTypesAreThoseOfTheRecords() throws IOException {
    Stream.of(ClientMessage.class, ServerMessage.class, RaceRecord.class, Review.class)
        .forEach(this::nameOf);
    String source =
        "// Made from the records in protocol/ by WireTypesTest. Do not edit.\n\n"
            + String.join("\n", declarations.values());
    if (Boolean.getBoolean("wire.update")) {
      Files.writeString(FILE, source);
    }
    assertThat(FILE).hasContent(source);
  }

  private String nameOf(Type type) {
    if (type instanceof ParameterizedType list) {
      return nameOf(list.getActualTypeArguments()[0]) + "[]";
    }
    var named = (Class<?>) type;
    if (PLAIN.containsKey(named)) {
      return PLAIN.get(named);
    }
    declarations.put(named.getSimpleName(), named.isRecord() ? shape(named) : union(named));
    return named.getSimpleName();
  }

  private String union(Class<?> type) {
    Stream<String> options =
        type.isEnum()
            ? Arrays.stream(type.getEnumConstants()).map(Codec::write)
            : Arrays.stream(type.getPermittedSubclasses()).map(this::nameOf).sorted();
    return options.collect(
        joining("\n  | ", "export type " + type.getSimpleName() + " =\n  | ", ";\n"));
  }

  private String shape(Class<?> type) {
    var text = new StringBuilder("export interface " + type.getSimpleName() + " {\n");
    JsonTypeName tag = type.getAnnotation(JsonTypeName.class);
    if (tag != null) {
      text.append("  type: \"").append(tag.value()).append("\";\n");
    }
    for (RecordComponent field : type.getRecordComponents()) {
      String colon = field.getAnnotatedType().isAnnotationPresent(Nullable.class) ? "?: " : ": ";
      text.append("  ")
          .append(field.getName())
          .append(colon)
          .append(nameOf(field.getGenericType()))
          .append(";\n");
    }
    return text.append("}\n").toString();
  }
}
