package fifteen.server.store;

import static fifteen.server.store.Columns.flag;

import fifteen.protocol.message.Setup;
import fifteen.server.club.Club;
import fifteen.server.club.ClubCalendar;
import fifteen.server.store.form.Forms;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Clubs, and their deletion. */
public final class ClubTables {
  /** A club as the operator sees it. */
  public record Summary(String id, String name, int members, int races, String createdAt) {}

  public record Page(List<Summary> clubs, @Nullable String next) {}

  private static final int PAGE = 50;

  /** How many rows one round of clean-up deletes, since finishes wait behind it. */
  private static final int ROWS_A_ROUND = 50;

  private ClubTables() {}

  static void add(Handle db, String id, String name, ClubCalendar calendar, Instant now) {
    db.execute(
        "INSERT INTO clubs (id, name, time_zone, earliest_day, open, edition, setup, created_at) VALUES (?, ?, ?, ?, 1, 0, ?, ?)",
        id,
        name,
        calendar.zone().getId(),
        calendar.earliest().toString(),
        Forms.writeSetup(Setup.DEFAULT),
        now.toEpochMilli());
  }

  static Optional<Club> find(Handle db, String id) {
    return calendar(db, id)
        .flatMap(
            calendar ->
                db.select("SELECT name, open, edition FROM clubs WHERE id = ?", id)
                    .map(
                        (row, context) ->
                            new Club(
                                id,
                                row.getString(1),
                                calendar,
                                row.getBoolean(2),
                                row.getLong(3),
                                MemberTables.members(db, id)))
                    .findOne());
  }

  static Optional<ClubCalendar> calendar(Handle db, String id) {
    return db.select("SELECT time_zone, earliest_day FROM clubs WHERE id = ?", id)
        .map(
            (row, context) ->
                new ClubCalendar(ZoneId.of(row.getString(1)), LocalDate.parse(row.getString(2))))
        .findOne();
  }

  static void update(Handle db, String id, String name, ClubCalendar calendar, boolean open) {
    db.execute(
        "UPDATE clubs SET name = ?, time_zone = ?, earliest_day = ?, open = ? WHERE id = ?",
        name,
        calendar.zone().getId(),
        calendar.earliest().toString(),
        flag(open),
        id);
  }

  static Optional<Setup> setup(Handle db, String id) {
    return db.select("SELECT setup FROM clubs WHERE id = ?", id)
        .mapTo(byte[].class)
        .findOne()
        .map(Forms::readSetup);
  }

  /** A seed serves one race, so it is not kept. */
  static void keepSetup(Handle db, String id, Setup setup) {
    byte[] form = Forms.writeSetup(setup.withoutSeed());
    db.execute("UPDATE clubs SET setup = ? WHERE id = ? AND setup <> ?", form, id, form);
  }

  /** Newest first. {@code before} is an earlier page's {@code next}. */
  static Page page(Handle db, long before) {
    List<Map.Entry<Long, Summary>> rows =
        db.select(
                """
            SELECT number, id, name, (SELECT count(*) FROM club_members WHERE club = id), (SELECT count(*) FROM club_races WHERE club = id), created_at
            FROM clubs WHERE number < ? ORDER BY number DESC LIMIT ?""",
                before,
                PAGE + 1)
            .map(
                (row, context) ->
                    Map.entry(
                        row.getLong(1),
                        new Summary(
                            row.getString(2),
                            row.getString(3),
                            row.getInt(4),
                            row.getInt(5),
                            Instant.ofEpochMilli(row.getLong(6)).toString())))
            .list();
    return new Page(
        rows.stream().limit(PAGE).map(Map.Entry::getValue).toList(),
        rows.size() > PAGE ? rows.get(PAGE - 1).getKey().toString() : null);
  }

  /** Leaves the club's results to {@link #sweep}. Its races keep their records. */
  static void delete(Handle db, String id) {
    db.execute("DELETE FROM clubs WHERE id = ?", id);
    db.execute("INSERT INTO deleted_clubs VALUES (?) ON CONFLICT DO NOTHING", id);
  }

  /** Deletes some of what a deleted club left. False if nothing was left. */
  static boolean sweep(Handle db) {
    Optional<String> club =
        db.select("SELECT id FROM deleted_clubs LIMIT 1").mapTo(String.class).findOne();
    club.filter(
            id ->
                !deleteSome(db, "club_races", "number", id)
                    && !deleteSome(db, "daily_attempts", "race", id)
                    && !deleteSome(db, "club_racers", "number", id))
        .ifPresent(id -> db.execute("DELETE FROM deleted_clubs WHERE id = ?", id));
    return club.isPresent();
  }

  private static boolean deleteSome(Handle db, String table, String key, String club) {
    String sql = "DELETE FROM %1$s WHERE %2$s IN (SELECT %2$s FROM %1$s WHERE club = ? LIMIT ?)";
    return db.execute(sql.formatted(table, key), club, ROWS_A_ROUND) > 0;
  }
}
