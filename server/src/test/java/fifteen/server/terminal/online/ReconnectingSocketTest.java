package fifteen.server.terminal.online;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReconnectingSocketTest implements Connection.Listener {
  private final List<ConnectionError> errors = new ArrayList<>();
  private long now;

  @ParameterizedTest
  @CsvSource({"true, 4000, 5000", "false, 11000, 12000"})
  void silenceIsNoticedSoonerInARace(boolean racing, long stillWaiting, long noticed) {
    var connector = new Connector(RoomLink.parse("http://localhost/r/K7M4QX"), Runnable::run);
    var socket = new ReconnectingSocket(connector, () -> now, this);
    socket.opened();
    now = 3_000;
    socket.received(new ServerMessage.Pong(0));

    now = 3_000 + stillWaiting;
    socket.tick(racing);
    assertThat(errors).isEmpty();

    now = 3_000 + noticed;
    socket.tick(racing);
    socket.tick(racing);
    assertThat(errors).containsExactly(ConnectionError.NO_ANSWER);
  }

  @Override
  public void failed(ConnectionError error) {
    errors.add(error);
  }

  @Override
  public void opened() {}

  @Override
  public void received(ServerMessage message) {}

  @Override
  public void closed(int code) {}
}
