package fifteen.server.hub;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage.Failure;
import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Rejected;
import fifteen.protocol.message.ServerMessage.RoomChanged;
import fifteen.protocol.message.ServerMessage.Welcome;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.Status;
import fifteen.protocol.puzzle.Seed;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.Times;
import fifteen.server.hub.TestHub.Peer;
import fifteen.server.room.Room;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What one address does within the limits is refused to that address, and costs others nothing. */
class IsolationTest {
  private static final String HEAVY = "heavy";
  private static final String OTHER = "other";
  private static final String LONGEST = "'width':20,'height':20,'format':'marathon','count':50";
  private static final String LONG_NAME = "👨‍👩‍👧‍👦".repeat(21);

  private final TestHub server = new TestHub();

  @Test
  void ghostRoomsShareTheirScriptsAndStopAtTheAddressesShare() {
    RaceRecord record = longRace(5);
    var reads = new AtomicInteger();
    Supplier<RaceRecord> reader =
        () -> {
          reads.incrementAndGet();
          return record;
        };

    Refusal refused =
        catchThrowableOfType(
            Refusal.class,
            () ->
                IntStream.range(0, 10)
                    .forEach(
                        n ->
                            server
                                .hub
                                .createGhostRoom(record.id(), reader, TestHub.from(HEAVY))
                                .join()));

    assertThat(refused).hasMessageContaining("no memory to spare for ghosts");
    assertThat(server.hub.createGhostRoom(record.id(), reader, TestHub.from(OTHER))).isCompleted();
    assertThat(reads).hasValue(1);
    server.assertCanRace(HEAVY);
  }

  @Test
  void aFloodOfStepsStopsAtTheAddressesShare() {
    String code = server.room(HEAVY, "'board':'1 2/0 3','maxPlayers':100");
    List<Peer> racers = members(code, 30, "Racer");
    racers.get(0).say("start", "");

    for (int seq = 0; seq < 99_000; seq += 1_000) {
      for (Peer racer : racers) {
        racer.move(seq, "DU".repeat(500));
      }
      server.clock.pass(100);
    }

    assertThat(racers.get(0).all(Failure.class))
        .map(Failure::message)
        .anyMatch(text -> text.contains("no memory"));
    assertThat(server.hub.roomBytes()).isLessThan(14L << 20);
    server.assertCanRace(OTHER);
    server.assertCanRace(HEAVY);
  }

  @Test
  void aGuestsFloodOfStepsIsCountedAgainstTheGuest() {
    String code = server.room(OTHER, "'board':'1 2/0 3','maxPlayers':40");
    Peer host = server.join(OTHER, code, "Ana");
    List<Peer> flood = members(code, 20, "Flood");
    host.say("start", "");
    for (int seq = 0; seq < 99_000; seq += 1_000) {
      for (Peer racer : flood) {
        racer.move(seq, "DU".repeat(500));
      }
      server.clock.pass(100);
    }

    host.move(0, "DU".repeat(500));
    host.move(1_000, "L");
    host.say("stop", "");

    assertThat(flood.get(0).refusals()).contains(ErrorCode.RATE_LIMITED);
    assertThat(host.last(Finished.class).player()).isEqualTo(host.id());
    assertThat(server.hub.roomBytes()).isLessThan(100_000);
  }

  @Test
  void comingBackToALargeRoomOverAndOverIsRefused() {
    String code = server.room(HEAVY, "'maxPlayers':100");
    String token = members(code, 100, LONG_NAME).get(0).last(Welcome.class).token();

    long welcomed =
        Stream.generate(() -> server.connect(HEAVY, code).say("join", "'token':'" + token + "'"))
            .limit(600)
            .peek(peer -> peer.client.onClosed())
            .filter(peer -> peer.refusals().isEmpty())
            .count();

    assertThat(welcomed).isBetween(100L, 500L);
    server.assertCanRace(HEAVY);
  }

  @Test
  void oneMembersChangesReachACrowdOnlyAFewTimesASecond() {
    String code = server.room(OTHER, "");
    Peer member = server.join(HEAVY, code, "Ana");
    List<Peer> crowd =
        IntStream.range(0, 2_000)
            .mapToObj(n -> server.connect("fan" + n, code).say("join", "'role':'spectator'"))
            .toList();
    server.clock.pass(2_000);
    crowd.get(0).heard.clear();

    for (int n = 0; n < 200; n++) {
      member.say("ready", "'ready':" + (n % 2 == 0));
      server.clock.pass(10);
    }

    assertThat(crowd.get(0).all(RoomChanged.class)).hasSizeBetween(5, 15);
  }

  @Test
  void aClassThatComesBackToALapsedRoomMakesOneGuess() {
    IntStream.range(0, 40)
        .forEach(n -> server.connect(HEAVY, "LAPSED").say("join", "'token':'old'"));

    server.assertCanRace(HEAVY);
  }

  @Test
  void updatesOfALargeRoomAreMergedAndTheLastIsTrue() {
    String code = server.room(HEAVY, "'maxPlayers':100");
    List<Peer> members = members(code, 100, LONG_NAME);
    Peer bystander = members.get(99);
    server.clock.pass(5_000);
    bystander.roomBytes = 0;

    for (int n = 0; n < 1_000; n++) {
      members.get(n % 25).say("role", n % 2 == 0 ? "'role':'spectator'" : "'role':'player'");
      server.clock.pass(10);
    }
    server.clock.pass(3_000);

    assertThat(bystander.roomBytes).isBetween(1L, 1_000_000L);
    assertThat(bystander.last(RoomChanged.class).room())
        .isEqualTo(server.hub.ask(code, Room::view).join().get(0));
  }

  @Test
  void aFloodOfChatIsRefusedToItsSenderWhileAClassmateRacesOn() {
    List<Peer> members =
        members(server.room(HEAVY, "'board':'1 2/0 3','maxPlayers':100"), 100, "Pupil");
    members.get(0).say("start", "");

    for (int n = 0; n < 4_000; n++) {
      members.get(1 + n % 20).say("chat", "'text':'" + "ü".repeat(500) + "'");
    }
    for (int seq = 0; seq < 400; seq++) {
      members.get(0).move(seq, seq % 2 == 0 ? "D" : "U");
      server.clock.pass(25);
    }
    members.get(0).say("chat", "'text':'Stop that'");

    assertThat(members.get(1).refusals()).containsExactly(ErrorCode.RATE_LIMITED);
    assertThat(members.get(0).refusals()).isEmpty();
    assertThat(members.get(0).all(Rejected.class)).isEmpty();
  }

  @Test
  void botsHoldUpNoPlainDealAndAddressesTakeTurns() {
    for (String address : List.of(HEAVY, HEAVY, HEAVY, OTHER)) {
      server
          .join(address, server.room(address, ""), "Ana")
          .say("addBot", "'level':1")
          .say("start", "");
    }

    assertThat(server.botDeals).hasSize(2);
    server.assertCanRace(HEAVY);
  }

  @Test
  void startingAndStoppingForEverStopsAtTheAddressesDisk() {
    Peer host = server.join(HEAVY, server.room(HEAVY, "'board':'1 2/0 3'"), "Ana");
    while (host.refusals().isEmpty() && server.records.size() < 1_000) {
      host.heard.clear();
      server.records.replaceAll((id, record) -> null);
      host.say("start", "");
      for (int seq = 0; seq < 99_000 && host.refusals().isEmpty(); seq += 1_000) {
        host.move(seq, "DU".repeat(500));
        server.clock.pass(10);
      }
      host.say("stop", "");
    }

    assertThat(host.all(Failure.class).get(0).message()).contains("stored as many races");
    assertThat(server.records).hasSizeBetween(300, 400);
    server.assertCanRace(OTHER);
  }

  @Test
  void anAddressHasAShareOfTheRoomsAndThoseNobodyJoinsLapseInMinutes() {
    String used = server.room(HEAVY, "");
    server.join(HEAVY, used, "Ana").client.onClosed();
    List<String> unused = Stream.generate(() -> server.room(HEAVY, LONGEST)).limit(19).toList();

    assertThatThrownBy(() -> server.room(HEAVY, "")).hasMessageContaining("too many rooms open");
    server.assertCanRace(OTHER);

    server.clock.pass(ofMinutes(10).toMillis());
    assertThat(unused).noneMatch(server::hasRoom);
    assertThat(server.hasRoom(used)).isTrue();
    server.assertCanRace(HEAVY);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'name':'Ana'",
        "'role':'spectator'",
        "'token':'none'",
        "'name':'Ana','password':'x'"
      })
  void pastTheLimitOnGuessesARealCodeIsAnsweredLikeAWrongOne(String join) {
    String real = server.room(OTHER, "");
    server.join(OTHER, real, "Ben").say("start", "");
    IntStream.range(0, 30).forEach(n -> server.join(HEAVY, "WRONG" + n, "Ana"));

    Peer right =
        server.connect(HEAVY, real).say("ping", "'at':1").say("start", "").say("join", join);
    Peer wrong =
        server.connect(HEAVY, "NOROOM").say("ping", "'at':1").say("start", "").say("join", join);

    assertThat(right.heard).isEqualTo(wrong.heard);
    assertThat(List.of(right.closed, wrong.closed)).containsOnly(CloseCode.TRY_LATER);
  }

  @Test
  void aNewPasswordClosesTheSocketsOnTheOldWatchKeyOnly() {
    String code = server.room(OTHER, "");
    Peer host = server.join(OTHER, code, "Ana");
    Peer watcher = server.connect(OTHER, code).say("join", "'role':'spectator'");
    var withKey = new Visitor(OTHER, false, watcher.last(Welcome.class).watchKey());
    Peer overlay = server.new Peer(code, withKey).say("join", "'role':'spectator'");
    Peer slowToJoin = server.new Peer(code, withKey);
    assertThat(overlay.all(Welcome.class)).hasSize(1);

    host.say("settings", "'settings':{'password':'new'}");
    slowToJoin.say("join", "'role':'spectator'");

    assertThat(overlay.closed).isEqualTo(CloseCode.KICKED);
    assertThat(slowToJoin.refusals()).containsExactly(ErrorCode.WRONG_PASSWORD);
    assertThat(watcher.closed).isNull();
  }

  @Test
  void overloadStopsTheCostliestRoomsChatFirst() {
    Peer loud = members(server.room(HEAVY, "'maxPlayers':100"), 100, "Fan").get(0);
    Peer quiet = server.join(OTHER, server.room(OTHER, ""), "Ana");

    for (int second = 0; second < 7; second++) {
      server.hub.pressure().readingWorked(ofSeconds(1).toNanos());
      List.of(loud, quiet).forEach(peer -> peer.say("chat", "'text':'Hello'"));
      server.clock.pass(1_000);
    }

    assertThat(loud.refusals()).containsExactly(ErrorCode.SERVER_FULL);
    assertThat(quiet.refusals()).isEmpty();
  }

  private List<Peer> members(String code, int count, String name) {
    return Stream.generate(() -> server.join(HEAVY, code, name)).limit(count).toList();
  }

  private RaceRecord longRace(int racers) {
    var script = new Steps("DU".repeat(49_000));
    var players =
        IntStream.range(0, racers)
            .mapToObj(
                n ->
                    new RaceRecord.RecordedRacer(
                        "m" + n,
                        new Name("Ana"),
                        Status.UNFINISHED,
                        null,
                        null,
                        script,
                        new Times(new int[script.length()]),
                        false,
                        false))
            .toList();
    var seed = new Seed("any");
    return new RaceRecord(
        1,
        "long",
        "2027-01-01T00:00:00Z",
        seed,
        Settings.DEFAULT,
        Settings.DEFAULT.course(seed),
        false,
        players);
  }
}
