package fifteen.server.hub;

import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Notice;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.Welcome;
import fifteen.protocol.record.Verifier;
import fifteen.server.hub.TestHub.Peer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a restart, a full disk or a slow one may and may not change. */
class RestartTest {
  private static final String HERE = "here";

  private final TestHub server = new TestHub();
  private final String code = server.room(HERE, "'board':'1 2/0 3'");
  private final Peer ana = server.join(HERE, code, "Ana");
  private final Peer ben = server.join(HERE, code, "Ben");

  @Test
  void aRaceWonOnAFullDiskGetsNoSecondWinnerAfterARestart() {
    ana.say("start", "");
    server.diskIsFull = true;
    ana.move(0, "L");
    assertThat(ben.last(Finished.class).place()).isOne();
    assertThat(ben.last(Notice.class).code()).isEqualTo("not_kept");

    server.restartAfter(ofSeconds(1));
    Peer back =
        resume(ben).say("move", "'race':'" + ben.last(Go.class).race() + "','seq':0,'steps':'L'");
    server.clock.pass(10_000);

    assertThat(back.all(Finished.class)).isEmpty();
    assertThat(back.refusals()).containsExactly(ErrorCode.NOT_RACING);
  }

  @Test
  void recordsAreKeptWhenTheDiskReturnsEvenIfTheRoomWasLeftLongAgo() {
    server.diskIsFull = true;
    for (int race = 0; race < 3; race++) {
      ana.say("start", "").move(0, "L");
      ben.move(0, "L");
    }
    List.of(ana, ben).forEach(peer -> peer.client.onClosed());
    server.clock.pass(ofMinutes(90).toMillis());

    server.diskIsFull = false;
    server.clock.pass(10_000);

    assertThat(server.records)
        .hasSize(3)
        .containsOnlyKeys(ana.all(Results.class).stream().map(Results::race).toList());
  }

  @Test
  void aDiskThatHangsIsNamedAndNothingIsAnnouncedWithoutIt() {
    ana.say("start", "");
    server.diskIsSlow = true;
    ana.move(0, "L");
    server.clock.pass(21_000);

    assertThat(ben.all(Finished.class)).isEmpty();
    assertThat(ben.all(Notice.class)).map(Notice::code).containsExactly("slow_disk");
    assertThat(ben.closed).isEqualTo(CloseCode.TRY_LATER);

    server.diskIsSlow = false;
    server.slowWrites.forEach(Runnable::run);
    assertThat(resume(ben).last(Welcome.class).race().players().get(0).place()).isOne();
  }

  @Test
  void secondTriesDoNotPileUpWhileASharedDatabaseRefusesWrites() {
    ana.say("start", "");
    server.diskIsShared = server.diskIsSlow = server.diskIsFull = true;
    ana.move(0, "L");
    ben.move(0, "L");
    for (int turn = 0; turn < 10; turn++) {
      ben.say("ready", "'ready':" + (turn % 2 == 0));
      List<Runnable> tried = List.copyOf(server.slowWrites);
      server.slowWrites.clear();
      tried.forEach(Runnable::run);
    }
    assertThat(server.slowWrites).hasSize(1);
    assertThat(ben.all(Finished.class)).isEmpty();

    server.diskIsSlow = server.diskIsFull = false;
    server.slowWrites.forEach(Runnable::run);

    assertThat(ben.all(Finished.class)).hasSize(2);
    assertThat(server.records).containsOnlyKeys(ben.last(Results.class).race());
  }

  @Test
  void theWaitForTheDiskBeforeGoIsInNobodysTime() {
    server.diskIsSlow = true;
    ana.say("start", "");
    server.clock.pass(300);
    server.diskIsSlow = false;
    server.slowWrites.forEach(Runnable::run);

    server.clock.pass(1_000);
    ana.move(0, "L");

    assertThat(ana.last(Finished.class).timeMs()).isEqualTo(1_000);
  }

  @Test
  void anEmptySeatsTimeRunsOnAndOneThatWasTakenStartsAfresh() {
    ben.client.onClosed();
    server.clock.pass(ofMinutes(6).toMillis());

    server.restartAfter(ofMinutes(5));

    assertThat(resume(ben).refusals()).containsExactly(ErrorCode.UNKNOWN_TOKEN);
    assertThat(resume(ana).last(Welcome.class).you()).isEqualTo("m1");
  }

  @Test
  void anIdleRoomsTimeRunsOn() {
    List.of(ana, ben).forEach(peer -> peer.say("leave", ""));
    server.clock.pass(ofMinutes(40).toMillis());

    server.restartAfter(ofMinutes(19));
    assertThat(server.hasRoom(code)).isTrue();
    server.clock.pass(61_000);

    assertThat(server.hasRoom(code)).isFalse();
  }

  @Test
  void theRacesClockRunsOnAndItsResultsSayThatItWasInterrupted() {
    String race = ana.say("start", "").last(Go.class).race();
    server.restartAfter(ofSeconds(30));

    Peer first = resume(ben).say("move", "'race':'" + race + "','seq':0,'steps':'L','at':2500");
    resume(ana).say("move", "'race':'" + race + "','seq':0,'steps':'L','at':1500");
    server.clock.pass(5_000);

    assertThat(first.last(Welcome.class).race().elapsedMs()).isEqualTo(30_000);
    assertThat(first.last(Results.class).players())
        .map(row -> row.name() + " " + row.timeMs())
        .containsExactly("Ana 1500", "Ben 2500");
    assertThat(first.last(Results.class).interrupted()).isTrue();
    assertThat(Verifier.faults(server.records.get(race))).isEmpty();
  }

  @Test
  void aHostWhoIsBackFirstCannotWinByStoppingTheRace() {
    String race = ana.say("start", "").last(Go.class).race();
    server.restartAfter(ofSeconds(30));

    Peer host =
        resume(ana)
            .say("move", "'race':'" + race + "','seq':0,'steps':'L','at':9000")
            .say("stop", "");
    resume(ben).say("move", "'race':'" + race + "','seq':0,'steps':'L','at':2000");
    server.clock.pass(5_000);

    assertThat(host.last(Results.class).winner()).isEqualTo(ben.id());
  }

  private Peer resume(Peer old) {
    return server
        .connect(HERE, code)
        .say("join", "'token':'" + old.last(Welcome.class).token() + "'");
  }
}
