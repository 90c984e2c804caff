package fifteen.server.terminal.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.puzzle.BadInputException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomLinkTest {
  @ParameterizedTest
  @CsvSource({
    "http://localhost:8015/r/K7M4QX, ws://localhost:8015/ws/rooms/K7M4QX, false",
    "HTTPS://a.test/games/15/r/k7m-4qx/, wss://a.test/games/15/ws/rooms/K7M4QX, false",
    "http://[::1]:8015/r/K7M%204QX?from=chat#top, ws://[::1]:8015/ws/rooms/K7M4QX, false",
    "https://a.test/r/r/K7M4QX/watch, wss://a.test/r/ws/rooms/K7M4QX, true",
    "https://a.test/r/K7M4QX/overlay?theme=dark&key=a-B_1, wss://a.test/ws/rooms/K7M4QX?key=a-B_1, true",
  })
  void leadsToTheRoomsSocket(String text, String socket, boolean watching) {
    RoomLink link = RoomLink.parse(text);

    assertThat(link.socket()).hasToString(socket);
    assertThat(link.watching()).isEqualTo(watching);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "K7M4QX",
        "https://a.test/",
        "https://a.test/replay/abc",
        "ftp://a.test/r/K7M4QX",
        "http://a b/r/K7M4QX",
        "http://a.test:99999/r/K7M4QX",
        "http://me:secret@a.test/r/K7M4QX"
      })
  void anythingElseIsRefusedWithAnExample(String text) {
    assertThatThrownBy(() -> RoomLink.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("/r/K7M4QX");
  }
}
