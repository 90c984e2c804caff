package fifteen.server.store;

import static fifteen.server.store.Columns.word;

import fifteen.server.club.ClubRole;
import fifteen.server.club.Member;
import fifteen.server.club.Streak;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** Who is in a club, who is blocked from it, and under which number their results are kept. */
public final class MemberTables {
  /** One of a person's clubs. */
  public record Membership(String id, String name, ClubRole role) {}

  /** What a club keeps of a person beside their races, also once they have left. */
  public record Trace(String club, boolean blocked, @Nullable String lastDaily, int streak) {}

  public record Blocked(String id, String name) {}

  /**
   * Joins {@code club_racers} to names. One who is blocked has none, or could write by renaming.
   */
  static final String JOIN_NAMES =
      """
      LEFT JOIN people ON people.id = club_racers.person
        AND people.id NOT IN (SELECT person FROM club_blocks WHERE club = club_racers.club)""";

  private static final String MEMBERS =
      """
      SELECT member.person, name, role, racer.number, last_daily, streak
      FROM club_members AS member JOIN people ON people.id = member.person
      LEFT JOIN club_racers AS racer ON racer.club = member.club AND racer.person = member.person
      WHERE member.club = ?""";

  private MemberTables() {}

  static List<Member> members(Handle db, String club) {
    return db.select(MEMBERS + " ORDER BY member.number", club)
        .map((row, context) -> member(row))
        .list();
  }

  static Optional<Member> member(Handle db, String club, String person) {
    return db.select(MEMBERS + " AND member.person = ?", club, person)
        .map((row, context) -> member(row))
        .findOne();
  }

  static List<Membership> clubsOf(Handle db, String person) {
    return db.select(
            "SELECT id, name, role FROM club_members JOIN clubs ON id = club WHERE person = ? ORDER BY club_members.number",
            person)
        .map((row, context) -> new Membership(row.getString(1), row.getString(2), role(row, 3)))
        .list();
  }

  static List<Trace> tracesOf(Handle db, String person) {
    return db.select(
            """
            SELECT name, block.person IS NOT NULL, CASE WHEN streak > 0 THEN last_daily END, streak
            FROM (SELECT club, person FROM club_racers WHERE person = ? UNION SELECT club, person FROM club_blocks WHERE person = ?) AS known
            JOIN clubs ON id = known.club
            LEFT JOIN club_racers AS racer USING (club, person) LEFT JOIN club_blocks AS block USING (club, person)
            ORDER BY known.club""",
            person,
            person)
        .map(
            (row, context) ->
                new Trace(row.getString(1), row.getBoolean(2), row.getString(3), row.getInt(4)))
        .list();
  }

  /** Does nothing if the person has been forgotten meanwhile. */
  static void add(Handle db, String club, String person, ClubRole role) {
    db.execute(
        "INSERT INTO club_members (club, person, role) SELECT ?, id, ? FROM people WHERE id = ?",
        club,
        word(role),
        person);
  }

  /** An owner who hands the club over becomes an admin. */
  static void setRole(Handle db, String club, String person, ClubRole role) {
    if (role == ClubRole.OWNER) {
      db.execute("UPDATE club_members SET role = 'admin' WHERE club = ? AND role = 'owner'", club);
    }
    db.execute(
        "UPDATE club_members SET role = ? WHERE club = ? AND person = ?", word(role), club, person);
  }

  static void remove(Handle db, String club, String person) {
    db.execute("DELETE FROM club_members WHERE club = ? AND person = ?", club, person);
  }

  static void block(Handle db, String club, String person) {
    db.execute("INSERT INTO club_blocks VALUES (?, ?)", club, person);
  }

  static void unblock(Handle db, String club, String person) {
    db.execute("DELETE FROM club_blocks WHERE club = ? AND person = ?", club, person);
  }

  static List<Blocked> blocked(Handle db, String club) {
    return db.select(
            "SELECT id, name FROM club_blocks JOIN people ON id = person WHERE club = ? ORDER BY name, id",
            club)
        .map((row, context) -> new Blocked(row.getString(1), row.getString(2)))
        .list();
  }

  /**
   * The member's {@link Member#racer}, which is given to them here if they have none. Another node
   * may be doing the same.
   */
  static long racer(Handle db, String club, Member member) {
    Long known = member.racer();
    return known != null
        ? known
        : db.select(
                "INSERT INTO club_racers (club, person, last_daily, streak) VALUES (?, ?, ?, 0)"
                    + " ON CONFLICT (club, person) DO UPDATE SET club = excluded.club RETURNING number",
                club,
                member.person(),
                Streak.NONE.lastDay().toString())
            .mapTo(long.class)
            .one();
  }

  /** False if another node has meanwhile noted that day, or a later one. */
  static boolean advanceStreak(Handle db, long racer, Streak streak) {
    String day = streak.lastDay().toString();
    return db.execute(
            "UPDATE club_racers SET last_daily = ?, streak = ? WHERE number = ? AND last_daily < ?",
            day,
            streak.days(),
            racer,
            day)
        > 0;
  }

  private static Member member(ResultSet row) throws SQLException {
    boolean hasRaced = row.getString(5) != null;
    return new Member(
        row.getString(1),
        row.getString(2),
        role(row, 3),
        hasRaced ? row.getLong(4) : null,
        hasRaced ? new Streak(LocalDate.parse(row.getString(5)), row.getInt(6)) : Streak.NONE);
  }

  private static ClubRole role(ResultSet row, int column) throws SQLException {
    return ClubRole.valueOf(row.getString(column).toUpperCase(Locale.ROOT));
  }
}
