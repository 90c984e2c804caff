package fifteen.server.hub;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.RoomView;
import fifteen.protocol.message.SeriesView;
import fifteen.protocol.message.ServerMessage.Countdown;
import fifteen.protocol.message.ServerMessage.Finished;
import fifteen.protocol.message.ServerMessage.Go;
import fifteen.protocol.message.ServerMessage.Progress;
import fifteen.protocol.message.ServerMessage.Results;
import fifteen.protocol.message.ServerMessage.Welcome;
import fifteen.protocol.record.Verifier;
import fifteen.server.hub.TestHub.Peer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Series, teams, handicaps and fewest moves, on 4x4 boards that one step wins. */
class EveningTest {
  private final TestHub server = new TestHub();
  private final Map<String, Peer> peers = new LinkedHashMap<>();
  private String code;

  @Test
  void pointsAddUpThroughARestartWithLatecomersAndLeavers() {
    open("'series':'points','rounds':3", "Ana", "Ben", "Cy");
    round("Cy", "Ben", "Ana");
    peers.remove("Cy").say("leave", "");
    restart();
    join("Di");
    host().say("start", "").say("stop", "");
    round("Di", "Ana");
    assertThat(table()).containsExactly("1 Cy 3", "1 Ana 3", "1 Di 3", "4 Ben 2");
    assertThat(series().table())
        .map(SeriesView.SeriesRow::previousPlace)
        .containsExactly(1, 3, 4, 2);

    round("Ana");

    assertThat(series()).extracting(SeriesView::round, SeriesView::over).containsExactly(3, true);
    assertThat(host().last(Results.class).champion()).isEqualTo(host().id());
    assertThat(server.attributions.get(server.attributions.size() - 1).podium())
        .isEqualTo(series());
    round("Ben");
    assertThat(table()).containsExactly("1 Ben 3", "2 Ana 0", "2 Di 0");
  }

  @Test
  void aTieAtTheTopHasNoChampion() {
    open("'series':'points','rounds':2", "Ana", "Ben");
    round("Ana", "Ben");
    round("Ben", "Ana");

    assertThat(series().over()).isTrue();
    assertThat(host().last(Results.class).champion()).isNull();
  }

  @Test
  void thoseKnockedOutAndLatecomersWatchAndAreNotWaitedFor() {
    open("'series':'knockout','rounds':3", "Ana", "Ben", "Cy", "Di");
    round("Di", "Cy", "Ben", "Ana");
    join("Ed");

    Stream.of("Ben", "Cy", "Di").forEach(name -> peers.get(name).say("ready", "'ready':true"));

    assertThat(host().last(Go.class).players()).containsExactly("m2", "m3", "m4");
    assertThat(table()).containsExactly("1 Di 1", "1 Cy 1", "1 Ben 1", "4 Ana 0");
  }

  @Test
  void newcomersGoToTheSmallestTeamWhichScoresItsMean() {
    open("'series':'points','teams':2", "Ana", "Ben", "Cy");
    host().say("team", "'id':'m3','team':2");
    join("Di");
    round("Ana", "Ben", "Cy");

    assertThat(server.view(code).members())
        .map(RoomView.MemberView::team)
        .containsExactly(1, 2, 2, 1);
    assertThat(series().teams())
        .containsExactly(new SeriesView.TeamScore(2, 2.5, 1), new SeriesView.TeamScore(1, 2, 2));
    assertThat(host().say("team", "'id':'m3','team':3").refusals())
        .containsExactly(ErrorCode.BAD_MESSAGE);
  }

  @Test
  void aLeaverStillCountsForTheirTeam() {
    open("'series':'points','teams':2", "Ana", "Ben", "Cy", "Di");
    round("Ana", "Ben", "Di", "Cy");

    peers.remove("Cy").say("leave", "");

    assertThat(series().teams()).map(SeriesView.TeamScore::score).containsExactly(2.5, 2.5);
  }

  @Test
  void aKnockoutRoundThatEveryoneGivesUpPutsNobodyOut() {
    open("'series':'knockout','rounds':2", "Ana", "Ben");
    host().say("start", "");

    peers.values().forEach(peer -> peer.say("forfeit", ""));

    assertThat(host().last(Results.class).champion()).isNull();
    assertThat(series().round()).isZero();
  }

  @Test
  void aKnockoutIsOverWhenAllWhoAreLeftSitOut() {
    open("'series':'knockout','rounds':3", "Ana", "Ben", "Cy");
    round("Ben", "Cy", "Ana");

    Stream.of("Ben", "Cy").forEach(name -> peers.get(name).say("role", "'role':'spectator'"));

    assertThat(series().over()).isTrue();
    assertThat(host().say("start", "").last(Go.class).players()).containsExactly(host().id());
  }

  @Test
  void aRacerWhoGetsStuckEarlyIsNotTakenForAFastOne() {
    open("'graceSeconds':0", "Ana", "Ben");
    Go go = host().say("start", "").last(Go.class);
    server.clock.pass(100);
    peers.get("Ben").move(0, "D");
    server.clock.pass(9_000);
    host().move(0, winningStep(go, 0));

    host().say("evenOut", "");

    assertThat(server.view(code).members())
        .map(member -> member.handicap() != null)
        .containsExactly(true, false);
  }

  @Test
  void anotherGoalClearsTheHandicaps() {
    open("", "Ana", "Ben");
    host().say("handicap", "'id':'m2','boards':2,'delayMs':0");

    host().say("settings", "'settings':{'goal':'moves','timeLimitSeconds':60}");

    assertThat(server.view(code).members()).map(RoomView.MemberView::handicap).containsOnlyNulls();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "'series':'points','winsNeeded':2|winsNeeded",
        "'teams':2|teams",
        "'series':'points','teams':1|teams",
        "'goal':'moves'|timeLimitSeconds"
      })
  void settingsThatDoNotGoTogetherAreRefusedByName(String settings, String key) {
    assertThatThrownBy(() -> open(settings)).hasMessageContaining(key);
  }

  @Test
  void aLateStarterLearnsNothingBeforeTheirStartEvenByComingBack() {
    open("'seed':'friday'", "Ana", "Ben");
    host().say("handicap", "'id':'m2','boards':2,'delayMs':30000").say("start", "");
    Go go = host().last(Go.class);
    host().move(0, winningStep(go, 0));
    restart();
    Peer ben = peers.get("Ben").say("move", "'race':'" + go.race() + "','seq':0,'steps':'D'");
    assertThat(ben.heard)
        .map(Codec::write)
        .noneMatch(text -> text.contains("friday") || text.contains(go.race()));
    assertThat(ben.last(Countdown.class).ms()).isEqualTo(29_000);
    assertThat(ben.refusals()).containsExactly(ErrorCode.NOT_RACING);

    server.clock.pass(30_000);
    ben.move(0, winningStep(go, 0) + winningStep(go, 1));

    assertThat(ben.last(Go.class).elapsedMs()).isEqualTo(30_000);
    assertThat(ben.all(Progress.class).get(0).players())
        .singleElement()
        .matches(ana -> ana.seq() == 0);
    assertThat(ben.all(Finished.class)).map(Finished::timeMs).containsExactly(0, 31_000);
    assertThat(server.records.get(go.race()).version()).isEqualTo(2);
    assertThat(Verifier.faults(server.records.get(go.race()))).isEmpty();
  }

  @Test
  void evenOutGoesByTheTimesSoFarAndGhostsKeepTheirHandicaps() {
    open("", "Ana", "Ben");
    assertThat(host().say("evenOut", "").refusals()).containsExactly(ErrorCode.WRONG_PHASE);
    Go first = host().say("start", "").last(Go.class);
    server.clock.pass(4_000);
    host().move(0, winningStep(first, 0));
    server.clock.pass(5_000);
    peers.get("Ben").move(0, winningStep(first, 0));

    host().say("evenOut", "").say("start", "");
    server.clock.pass(1_000);
    Go go = host().last(Go.class);
    assertThat(go.handicaps())
        .containsExactly(new Go.RacerHandicap("m1", 2, 1_000), new Go.RacerHandicap("m2", 1, 0));
    host().move(0, winningStep(go, 0) + winningStep(go, 1));
    host().say("stop", "");

    String ghosts =
        server
            .hub
            .createGhostRoom(go.race(), () -> server.records.get(go.race()), TestHub.from("here"))
            .join();
    Peer cy = server.join("here", ghosts, "Cy").say("start", "");
    server.clock.pass(4_000);
    assertThat(cy.last(Finished.class).timeMs()).isEqualTo(1_000);
    assertThat(Verifier.faults(server.records.get(cy.say("stop", "").last(Results.class).race())))
        .isEmpty();
  }

  @Test
  void withFewestMovesTheLaterShorterSolveWinsAndNobodyCanCopy() {
    open("'goal':'moves','timeLimitSeconds':60,'graceSeconds':0", "Ana", "Ben");
    Go go = host().say("start", "").last(Go.class);
    host().move(0, "DU" + winningStep(go, 0));
    server.clock.pass(10_000);
    restart();
    server.clock.pass(10_000);
    Peer ben = peers.get("Ben");
    assertThat(host().last(Welcome.class).race().players().get(0).seq()).isEqualTo(3);
    assertThat(ben.last(Welcome.class).race().players().get(0))
        .matches(
            ana ->
                ana.seq() == 0
                    && ana.lagMs() == null
                    && ana.board().equals(go.boards().boards().get(0)));

    ben.say("move", "'race':'" + go.race() + "','seq':0,'steps':'" + winningStep(go, 0) + "'");

    assertThat(ben.last(Results.class).players())
        .map(row -> row.name() + " " + row.moves())
        .containsExactly("Ben 1", "Ana 3");
    assertThat(host().all(Progress.class))
        .singleElement()
        .matches(progress -> progress.players().size() == 1);
    assertThat(Verifier.faults(server.records.get(go.race()))).isEmpty();
  }

  private void open(String settings, String... names) {
    code =
        server.room("here", "'deal':'walk','depth':1" + (settings.isEmpty() ? "" : ",") + settings);
    Stream.of(names).forEach(this::join);
  }

  private void join(String name) {
    peers.put(name, server.joinAs(name, code, ""));
  }

  private void restart() {
    server.restartAfter(ofSeconds(1));
    List.copyOf(peers.keySet()).forEach(this::join);
  }

  private Peer host() {
    return peers.get("Ana");
  }

  /** These finish in this order, and then the host stops the race for the rest. */
  private void round(String... finishers) {
    Go go = host().say("start", "").last(Go.class);
    for (String name : finishers) {
      server.clock.pass(1_000);
      peers.get(name).move(0, winningStep(go, 0));
    }
    host().say("stop", "");
  }

  private SeriesView series() {
    return server.view(code).series();
  }

  private List<String> table() {
    return series().table().stream()
        .map(row -> row.place() + " " + row.name() + " " + row.score())
        .toList();
  }

  private static String winningStep(Go go, int stage) {
    return go.boards().boards().get(stage).gap() == 14 ? "L" : "U";
  }
}
