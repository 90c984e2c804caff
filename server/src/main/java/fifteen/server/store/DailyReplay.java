package fifteen.server.store;

import fifteen.protocol.record.RaceRecord;
import fifteen.protocol.record.RecordCodec;
import fifteen.server.club.DailyBoard;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;

/**
 * A past day's attempts as one record. It is put together for each reader and never stored, so it
 * cannot keep a name or a race that was deleted. Its id names an attempt and not the club, whose id
 * is the invitation.
 */
public final class DailyReplay {
  private static final String PREFIX = "day-";
  private static final int MAX_RACERS = 100;

  /** Far more than a 4x4 takes. It bounds the work of a request. */
  private static final int MAX_MOVES = 2_000;

  private DailyReplay() {}

  /** The id of the replay of a day with these attempts, if there is anything to show. */
  public static Optional<String> idFor(List<DailyTables.Attempt> attempts) {
    return attempts.stream()
        .filter(DailyReplay::isShown)
        .findFirst()
        .map(best -> PREFIX + best.race());
  }

  static Optional<StoredRace> find(Readers readers, String id, Instant now) {
    List<RaceRecord> records = recordsOf(readers, id, now);
    return records.isEmpty()
        ? Optional.empty()
        : Optional.of(new StoredRace(id, gzip(DailyBoard.sideBySide(id, records)), 1, 0, readers));
  }

  /** The stored attempt that the replay shows as this racer. */
  static Optional<RaceRecord> attemptOf(Readers readers, String id, String racer, Instant now) {
    List<RaceRecord> records = recordsOf(readers, id, now);
    return IntStream.range(0, records.size())
        .filter(index -> DailyBoard.racerId(index + 1).equals(racer))
        .mapToObj(records::get)
        .findFirst();
  }

  private static List<RaceRecord> recordsOf(Readers readers, String id, Instant now) {
    if (!id.startsWith(PREFIX)) {
      return List.of();
    }
    return attemptsBeside(readers, id.substring(PREFIX.length()), now).stream()
        .filter(DailyReplay::isShown)
        .flatMap(attempt -> RaceTables.find(readers, attempt.race()).stream())
        .map(StoredRace::record)
        .toList();
  }

  private static List<DailyTables.Attempt> attemptsBeside(
      Readers readers, String race, Instant now) {
    return readers.list(
        db ->
            DailyTables.dayOf(db, race)
                .filter(
                    day ->
                        ClubTables.calendar(db, day.club())
                            .filter(calendar -> day.date().isBefore(calendar.dateAt(now)))
                            .isPresent())
                .map(day -> DailyTables.attempts(db, day, MAX_RACERS))
                .orElse(List.of()));
  }

  private static boolean isShown(DailyTables.Attempt attempt) {
    return attempt.player().moves() <= MAX_MOVES;
  }

  private static byte[] gzip(RaceRecord record) {
    var bytes = new ByteArrayOutputStream();
    try (var gzip = new GZIPOutputStream(bytes)) {
      RecordCodec.write(record, gzip);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
