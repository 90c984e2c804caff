package fifteen.protocol.message;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonTypeName;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Course;
import fifteen.protocol.puzzle.GivenBoard;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.reason.Reason;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Times;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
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
          Map.entry(GivenBoard.class, "string"),
          Map.entry(Steps.class, "string"),
          Map.entry(Course.class, "string[]"),
          Map.entry(Times.class, "number[]"),
          Map.entry(int.class, "number"),
          Map.entry(Integer.class, "number"),
          Map.entry(double.class, "number"),
          Map.entry(Number.class, "number"),
          Map.entry(Boolean.class, "boolean"),
          Map.entry(boolean.class, "boolean"));

  private final Map<String, String> declarations = new TreeMap<>();

  @Test
  void theClientsTypesAreThoseOfTheRecords() throws IOException {
    Stream.of(ClientMessage.class, ServerMessage.class, RaceRecord.class, Review.class)
        .forEach(this::nameOf);
    String source =
        "// Made from the records in protocol/ by WireTypesTest. Do not edit.\n\n"
            + String.join("\n", declarations.values())
            + constants();
    if (Boolean.getBoolean("wire.update")) {
      Files.writeString(FILE, source);
    }
    assertThat(FILE).hasContent(source);
  }

  private String nameOf(Type type) {
    if (type instanceof ParameterizedType generic) {
      return generic.getRawType() == Map.class
          ? "Record<string, string | number>"
          : nameOf(generic.getActualTypeArguments()[0]) + "[]";
    }
    var named = (Class<?>) type;
    if (PLAIN.containsKey(named)) {
      return PLAIN.get(named);
    }
    String name =
        named == ServerMessage.Rejected.Reason.class ? "Rejection" : named.getSimpleName();
    declarations.put(
        name,
        named == Reason.class ? reasons() : named.isRecord() ? shape(named) : union(name, named));
    return name;
  }

  /** With the names of their blanks, so that the client's sentences are checked against them. */
  private static String reasons() {
    var text = new StringBuilder("export interface Blanks {\n");
    for (Reason reason : Reason.values()) {
      String blanks = reason.blanks().stream().map(Codec::write).collect(joining(" | "));
      text.append("  " + reason.name().toLowerCase(Locale.ROOT) + ": ")
          .append(blanks.isEmpty() ? "never" : blanks)
          .append(";\n");
    }
    return text + "}\n\nexport type Reason = keyof Blanks;\n";
  }

  private String union(String name, Class<?> type) {
    Stream<String> options =
        type.isEnum()
            ? Arrays.stream(type.getEnumConstants()).map(Codec::write)
            : Arrays.stream(type.getPermittedSubclasses()).map(this::nameOf).sorted();
    return options.collect(joining("\n  | ", "export type " + name + " =\n  | ", ";\n"));
  }

  private String shape(Class<?> type) {
    var text = new StringBuilder("export interface " + type.getSimpleName() + " {\n");
    JsonTypeName tag = type.getAnnotation(JsonTypeName.class);
    if (tag != null) {
      text.append("  type: \"").append(tag.value()).append("\";\n");
    }
    if (type == Settings.class) {
      Settings.DEFAULT
          .values()
          .keySet()
          .forEach(key -> text.append(field(key.key(), false, key.type())));
    } else if (type == SettingsChange.class) {
      Setting.all().forEach(key -> text.append(field(key.key(), true, key.type())));
    } else {
      for (RecordComponent part : type.getRecordComponents()) {
        boolean optional = part.getAnnotatedType().isAnnotationPresent(Nullable.class);
        text.append(field(part.getName(), optional, part.getGenericType()));
      }
    }
    return text.append("}\n").toString();
  }

  private String field(String name, boolean optional, Type type) {
    return "  " + name + (optional ? "?: " : ": ") + nameOf(type) + ";\n";
  }

  private static String constants() {
    var defaults = new StringBuilder("\nexport const DEFAULT_SETTINGS: Readonly<Settings> = {\n");
    var ranges = new StringBuilder("\nexport const SETTING_RANGES = {\n");
    for (Setting<?> key : Setting.all()) {
      key.defaultValue()
          .ifPresent(value -> defaults.append("  " + key + ": " + Codec.write(value) + ",\n"));
      key.range()
          .ifPresent(
              range ->
                  ranges.append(
                      "  " + key + ": { min: " + range.min() + ", max: " + range.max() + " },\n"));
    }
    return defaults + "};\n" + ranges + "} as const;\n";
  }
}
