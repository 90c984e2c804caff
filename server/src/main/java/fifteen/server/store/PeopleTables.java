package fifteen.server.store;

import fifteen.protocol.message.Name;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** People, and the ids of forgotten ones whose name is still to be taken out of something. */
final class PeopleTables {
  private static final String IN_NO_CLUB =
      "NOT EXISTS (SELECT 1 FROM club_members WHERE person = people.id)";

  private PeopleTables() {}

  static void add(Handle db, Person person, String keyDigest) {
    db.execute(
        "INSERT INTO people (id, name, key_digest, created_at, seen_at) VALUES (?, ?, ?, ?, ?)",
        person.id(),
        person.name().text(),
        keyDigest,
        person.createdAt().getEpochSecond(),
        person.seenAt().getEpochSecond());
  }

  static Optional<Person> withKey(Handle db, String keyDigest) {
    return db.select(
            "SELECT id, name, created_at, seen_at FROM people WHERE key_digest = ?", keyDigest)
        .map(
            (row, context) ->
                new Person(
                    row.getString(1),
                    new Name(row.getString(2)),
                    Instant.ofEpochSecond(row.getLong(3)),
                    Instant.ofEpochSecond(row.getLong(4))))
        .findOne();
  }

  static boolean exists(Handle db, String id) {
    return db.select("SELECT 1 FROM people WHERE id = ?", id)
        .mapTo(int.class)
        .findOne()
        .isPresent();
  }

  static void rename(Handle db, String id, Name name) {
    db.execute("UPDATE people SET name = ? WHERE id = ?", name.text(), id);
  }

  /** False if the old key has gone meanwhile. */
  static boolean replaceKey(Handle db, String oldDigest, String newDigest) {
    return db.execute("UPDATE people SET key_digest = ? WHERE key_digest = ?", newDigest, oldDigest)
        > 0;
  }

  static void noteVisit(Handle db, String id, Instant at) {
    db.execute("UPDATE people SET seen_at = ? WHERE id = ?", at.getEpochSecond(), id);
  }

  /** Some of those who are in no club and have not been seen since {@code cutoff}. */
  static List<String> absentSince(Handle db, Instant cutoff, int limit) {
    return db.select(
            "SELECT id FROM people WHERE seen_at < ? AND " + IN_NO_CLUB + " LIMIT ?",
            cutoff.getEpochSecond(),
            limit)
        .mapTo(String.class)
        .list();
  }

  /** Deletes the person unless they have come back or still have races. */
  static void dropIfAbsent(Handle db, String id, Instant cutoff) {
    db.execute(
        "DELETE FROM people WHERE id = ? AND seen_at < ? AND NOT EXISTS (SELECT 1 FROM person_races WHERE person = people.id) AND "
            + IN_NO_CLUB,
        id,
        cutoff.getEpochSecond());
  }

  static void forget(Handle db, String id) {
    ClubChanges.passOnClubsOf(db, id);
    db.execute("DELETE FROM people WHERE id = ?", id);
    noteIfForgotten(db, id);
  }

  /** A record can arrive after one of its racers was forgotten. */
  static void noteIfForgotten(Handle db, String id) {
    if (!exists(db, id)) {
      db.execute("INSERT INTO forgotten VALUES (?) ON CONFLICT DO NOTHING", id);
    }
  }

  static List<String> forgotten(Handle db, int limit) {
    return db.select("SELECT person FROM forgotten LIMIT ?", limit).mapTo(String.class).list();
  }

  /** Changes nothing if another record with their name has arrived meanwhile. */
  static void finishForgetting(Handle db, String id) {
    db.execute(
        "DELETE FROM forgotten WHERE person = ? AND NOT EXISTS (SELECT 1 FROM person_races WHERE person = ?)",
        id,
        id);
  }
}
