package fifteen.server.store;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Size;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.DailyBoard;
import fifteen.server.club.Standings;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What is stored of clubs. Reads run on the caller's thread. */
public final class ClubStore implements AutoCloseable {
  /** Members can come and go, so a day may have more attempts than a club has members. */
  private static final int MAX_ATTEMPTS_LISTED = 2 * Club.MAX_MEMBERS;

  private final Readers readers;
  private final InstantSource calendar;
  private final String secret;
  private final StandingsCache standings;
  private final ClubChanges changes;

  ClubStore(Readers readers, WriteQueue queue, InstantSource calendar, String secret) {
    this.readers = readers;
    this.calendar = calendar;
    this.secret = secret;
    standings = new StandingsCache(readers, calendar);
    changes = new ClubChanges(queue, calendar);
  }

  static Refusal noSuchClub() {
    return new Refusal(ErrorCode.NO_SUCH_CLUB, Reason.NO_SUCH_CLUB);
  }

  /** Takes up in the background what the last process left. */
  public void start() {
    standings.warmUp();
    changes.sweep();
  }

  public ClubChanges changes() {
    return changes;
  }

  public Optional<Club> find(String id) {
    return readers.read(db -> ClubTables.find(db, id));
  }

  public Club require(String id) {
    return find(id).orElseThrow(ClubStore::noSuchClub);
  }

  public String screenToken(Club club) {
    return readers
        .read(db -> ScreenTokens.of(db, secret, club.id()))
        .orElseThrow(ClubStore::noSuchClub);
  }

  public Club requireByScreenToken(String token) {
    return readers
        .read(db -> ScreenTokens.clubOf(db, secret, token))
        .flatMap(this::find)
        .orElseThrow(ClubStore::noSuchClub);
  }

  public List<MemberTables.Membership> clubsOf(String person) {
    return readers.list(db -> MemberTables.clubsOf(db, person));
  }

  public List<MemberTables.Trace> tracesOf(String person) {
    return readers.list(db -> MemberTables.tracesOf(db, person));
  }

  public List<MemberTables.Blocked> blocked(Club club) {
    return readers.list(db -> MemberTables.blocked(db, club.id()));
  }

  public ClubTables.Page page(long before) {
    return readers
        .read(db -> Optional.of(ClubTables.page(db, before)))
        .orElse(new ClubTables.Page(List.of(), null));
  }

  /** What its room had last. */
  public Setup setup(Club club) {
    return readers.read(db -> ClubTables.setup(db, club.id())).orElseThrow(ClubStore::noSuchClub);
  }

  /** Newest first, from the one below that number. */
  public List<ClubRaceTables.Race> races(Club club, long before, int limit) {
    return readers.list(db -> ClubRaceTables.before(db, club.id(), before, limit));
  }

  public List<ClubSeriesTables.Series> series(Club club, long before, int limit) {
    return readers.list(db -> ClubSeriesTables.before(db, club.id(), before, limit));
  }

  Map<String, List<Integer>> recentTimes(String club, Size size) {
    return readers
        .read(db -> Optional.of(ClubRaceTables.recentTimes(db, club, size)))
        .orElse(Map.of());
  }

  /** While a large club is counted again, this gives its standings from before. */
  public CompletableFuture<Standings> standings(Club club) {
    return standings.latest(club);
  }

  /** Completes once {@link #standings} has every change that {@code club} has. */
  public CompletableFuture<Boolean> counted(Club club) {
    return standings.exact(club).thenApply(counted -> true);
  }

  public LocalDate today(Club club) {
    return club.calendar().dateAt(calendar.instant());
  }

  public Setup dailySetup(Club club, LocalDate day) {
    return DailyBoard.setup(secret, club.id(), day);
  }

  public List<DailyTables.Attempt> attempts(Club club, LocalDate day) {
    return readers.list(
        db -> DailyTables.attempts(db, new DailyTables.Day(club.id(), day), MAX_ATTEMPTS_LISTED));
  }

  /** The club whose board of today this race was an attempt at. */
  public Optional<Club> playingToday(String race) {
    return readers
        .read(db -> DailyTables.dayOf(db, race))
        .flatMap(day -> find(day.club()).filter(club -> !day.date().isBefore(today(club))));
  }

  @Override
  public void close() {
    standings.close();
  }
}
