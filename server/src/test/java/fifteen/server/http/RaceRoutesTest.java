package fifteen.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.server.TestServer;
import fifteen.server.TestSocket;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RaceRoutesTest {
  @ParameterizedTest
  @ValueSource(strings = {"x'0102'", "substr(record, 1, length(record) - 4)"})
  void aDamagedRecordIsNamedOnEveryRoute(String damaged, @TempDir Path data) throws SQLException {
    try (var server = TestServer.start(data)) {
      TestSocket ana = server.join(server.room("{'board':'1 2/0 3','countdownSeconds':0}"), "Ana");
      ana.send("{'type':'start'}");
      String race = ana.next(Go.class).race();
      ana.move(race, 0, "L");
      ana.next(Results.class);
      server.close();
      try (var db = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("fifteen.db"));
          var sql = db.createStatement()) {
        assertThat(sql.executeUpdate("UPDATE races SET record = " + damaged)).isOne();
      }
      server.startAgain();

      String path = "/api/races/" + race;
      assertThat(
              Stream.of(
                  server.get(path),
                  server.get(path, "Accept-Encoding", "gzip"),
                  server.get(path + "/review"),
                  server.post(path + "/ghosts", "")))
          .map(answer -> answer.status() + " " + answer.field("code"))
          .containsOnly("500 damaged_record");
    }
  }
}
