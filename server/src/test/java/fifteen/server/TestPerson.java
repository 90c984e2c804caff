package fifteen.server;

import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.ServerMessage;

/** A person on a {@link TestServer}, who sends their key as a program does. */
public record TestPerson(TestServer server, String id, String name, String key) {
  /** One step to the left wins it. */
  public static final String EASY = "{'deal':'custom','board':'1 2/0 3','countdownSeconds':0}";

  public static TestPerson named(TestServer server, String name) {
    TestServer.Answer made = server.post("/api/people", "{'name':'" + name + "'}");
    assertThat(made.status()).as(made.body()).isEqualTo(201);
    return new TestPerson(server, made.field("id"), name, made.field("key"));
  }

  public TestServer.Answer get(String path) {
    return server.get(path, "Fifteen-Key", key);
  }

  public TestServer.Answer post(String path, String json) {
    return server.post(path, json, "Fifteen-Key", key);
  }

  public TestServer.Answer delete(String path) {
    return server.delete(path, "Fifteen-Key", key);
  }

  public TestSocket join(String code) {
    return server.connect(code, "Fifteen-Key", key).join("'name':'" + name + "'");
  }

  /** Wins a race alone on {@link #EASY}, and returns its id. */
  public String raceAlone() {
    TestSocket socket = join(server.room(EASY));
    socket.send("{'type':'start'}");
    String race = socket.next(ServerMessage.Go.class).race();
    socket.move(race, 0, "L");
    socket.next(ServerMessage.Results.class);
    return race;
  }
}
