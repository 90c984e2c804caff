package fifteen.server.store.form;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.json.JsonMapper;
import fifteen.protocol.message.Setup;
import fifteen.protocol.record.Script;
import fifteen.server.room.RoomState;
import fifteen.server.room.SavedRoom;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes each part of a room in its newest form, and reads it in any. */
public final class Forms {
  /** The bytes are damaged, or of a version that this release does not know. */
  public static final class UnreadableException extends RuntimeException {
    private UnreadableException(Exception cause) {
      super(cause);
    }
  }

  private interface Reader<T> {
    T read(int version) throws IOException;
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Parts(String code, byte[] state, byte[] scripts, byte[] runs, int elapsedMs) {}

  private static final JsonMapper JSON =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
          .build();

  private Forms() {}

  /** A whole room in one piece, for a store that has no tables. */
  public static byte[] writeRoom(SavedRoom room) {
    return write(
        new Parts(
            room.code(),
            writeState(room.state()),
            writeScripts(room.scripts()),
            writeRuns(room.runs()),
            room.elapsedMs()));
  }

  public static SavedRoom readRoom(byte[] json) {
    Parts room = read(json, version -> JSON.readValue(json, Parts.class));
    return new SavedRoom(
        room.code,
        readState(room.state),
        readScripts(room.scripts),
        readRuns(room.runs),
        room.elapsedMs);
  }

  public static byte[] writeState(RoomState state) {
    return write(StateForm.of(state));
  }

  public static RoomState readState(byte[] json) {
    return read(
        json,
        version ->
            switch (version) {
              case 1, 2 -> JSON.readValue(json, StateForm.class).toState();
              default -> throw unknown(version);
            });
  }

  public static byte[] writeSetup(Setup setup) {
    return write(SetupForm.of(setup));
  }

  public static Setup readSetup(byte[] json) {
    return read(
        json,
        version ->
            switch (version) {
              case 1 -> JSON.readValue(json, SetupForm.class).toSetup();
              default -> throw unknown(version);
            });
  }

  public static byte[] writeScript(Script script) {
    return write(ScriptV1.of(script));
  }

  public static Script readScript(byte[] json) {
    return read(
        json,
        version ->
            switch (version) {
              case 1 -> JSON.readValue(json, ScriptV1.class).toScript();
              default -> throw unknown(version);
            });
  }

  /** All of a room's scripts by member, as the first format of the database held them. */
  public static byte[] writeScripts(Map<String, Script> scripts) {
    return write(
        scripts.entrySet().stream()
            .collect(toMap(Map.Entry::getKey, entry -> ScriptV1.of(entry.getValue()))));
  }

  public static Map<String, Script> readScripts(byte[] json) {
    return read(
        json,
        version ->
            switch (version) {
              case 1 ->
                  JSON
                      .readValue(json, new TypeReference<Map<String, ScriptV1>>() {})
                      .entrySet()
                      .stream()
                      .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().toScript()));
              default -> throw unknown(version);
            });
  }

  public static byte[] writeRuns(List<SavedRoom.Run> runs) {
    return write(runs.stream().map(RunV1::of).toArray(RunV1[]::new));
  }

  public static List<SavedRoom.Run> readRuns(byte[] json) {
    return read(
        json,
        version ->
            switch (version) {
              case 1 -> Stream.of(JSON.readValue(json, RunV1[].class)).map(RunV1::toRun).toList();
              default -> throw unknown(version);
            });
  }

  private static byte[] write(Object form) {
    try {
      return JSON.writeValueAsBytes(form);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A form's first key is its version. Version 1 has no such key. */
  private static <T> T read(byte[] json, Reader<T> reader) {
    try (JsonParser start = JSON.createParser(json)) {
      start.nextToken();
      return reader.read("version".equals(start.nextFieldName()) ? start.nextIntValue(0) : 1);
    } catch (IOException | RuntimeException e) {
      throw new UnreadableException(e);
    }
  }

  private static IOException unknown(int version) {
    return new IOException("There is no reader for version " + version + ".");
  }
}
