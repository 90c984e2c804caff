package fifteen.server.store.form;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fifteen.protocol.message.Setting;
import fifteen.protocol.message.Settings;
import fifteen.server.room.SavedRoom;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fixtures are rows of a database, in a folder for each version. Between them they have every
 * key.
 */
class FormsTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @ParameterizedTest
  @ValueSource(strings = {"state-racing", "state-ended", "state-ghosts"})
  void aStateIsWrittenAsItsFixture(String name) throws IOException {
    byte[] stored = fixture(2, name);
    assertSameText(Forms.writeState(Forms.readState(stored)), stored);
  }

  @ParameterizedTest
  @ValueSource(strings = {"state-racing", "state-ended", "state-ghosts"})
  void aStateOfVersionOneLosesNothing(String name) throws IOException {
    byte[] stored = fixture(1, name);
    assertHolds(JSON.readTree(Forms.writeState(Forms.readState(stored))), JSON.readTree(stored));
  }

  @Test
  void stepsAreWrittenAsTheirFixtures() throws IOException {
    byte[] scripts = fixture(1, "scripts");
    assertSameText(Forms.writeScripts(Forms.readScripts(scripts)), scripts);
    byte[] runs = fixture(1, "runs");
    assertSameText(Forms.writeRuns(Forms.readRuns(runs)), runs);
  }

  @Test
  void everySettingThatARoomShowsIsStored() throws IOException {
    JsonNode stored =
        JSON.readTree(Forms.writeState(Forms.readState(fixture(1, "state-ghosts"))))
            .at("/setup/settings");

    assertThat(stored.fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(
            Settings.DEFAULT.values().keySet().stream().map(Setting::key).toList());
  }

  @Test
  void aWholeRoomComesBackEqual() throws IOException {
    var room =
        new SavedRoom(
            "G38C4Z",
            Forms.readState(fixture(1, "state-racing")),
            Forms.readScripts(fixture(1, "scripts")),
            Forms.readRuns(fixture(1, "runs")),
            378);
    assertThat(Forms.readRoom(Forms.writeRoom(room))).isEqualTo(room);
  }

  @ParameterizedTest
  @ValueSource(classes = {StateForm.class, RunV1.class})
  void aFormHoldsNoTypeOfTheWireOrTheRoom(Class<?> form) {
    assertThat(leaves(form))
        .isSubsetOf(
            String.class,
            int.class,
            Integer.class,
            Long.class,
            Boolean.class,
            int[].class,
            boolean.class);
  }

  @Test
  void anUnknownVersionIsNotGuessedAt() throws IOException {
    String later = "{\"version\":99," + new String(fixture(1, "state-ghosts"), UTF_8).substring(1);
    assertThatThrownBy(() -> Forms.readState(later.getBytes(UTF_8)))
        .isInstanceOf(Forms.UnreadableException.class)
        .hasMessageContaining("version 99");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "null", "{}", "{\"setup\":"})
  void damageHasOneException(String json) {
    assertThatThrownBy(() -> Forms.readState(json.getBytes(UTF_8)))
        .isInstanceOf(Forms.UnreadableException.class);
  }

  /** The later version may have more keys, at any depth. */
  private static void assertHolds(JsonNode later, JsonNode earlier) {
    if (earlier.isObject()) {
      earlier.properties().forEach(key -> assertHolds(later.path(key.getKey()), key.getValue()));
    } else if (earlier.isArray()) {
      assertThat(later).hasSameSizeAs(earlier);
      IntStream.range(0, earlier.size()).forEach(i -> assertHolds(later.get(i), earlier.get(i)));
    } else {
      assertThat(later).isEqualTo(earlier);
    }
  }

  private static List<Type> leaves(Type type) {
    if (type instanceof ParameterizedType list) {
      return leaves(list.getActualTypeArguments()[0]);
    }
    if (type instanceof Class<?> form
        && form.getPackageName().equals(Forms.class.getPackageName())) {
      return Stream.of(form.getRecordComponents())
          .flatMap(part -> leaves(part.getGenericType()).stream())
          .toList();
    }
    return List.of(type);
  }

  private static void assertSameText(byte[] written, byte[] stored) {
    assertThat(new String(written, UTF_8)).isEqualTo(new String(stored, UTF_8).strip());
  }

  private static byte[] fixture(int version, String name) throws IOException {
    return Files.readAllBytes(
        Path.of("src/test/resources/forms/" + version + "/" + name + ".json"));
  }
}
