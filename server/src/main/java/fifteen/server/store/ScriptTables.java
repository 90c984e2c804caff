package fifteen.server.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import fifteen.protocol.record.Script;
import fifteen.server.store.form.Forms;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The steps of bots and ghosts. Each script is stored once, for as long as some room uses it. */
final class ScriptTables {
  /** By instance, so that a room's scripts are not encoded again for each write. */
  private static final Cache<Script, String> DIGESTS = Caffeine.newBuilder().weakKeys().build();

  private ScriptTables() {}

  /** The room's claims go first, so that no other room's clean-up can take a script away. */
  static void add(Writer writer, String code, long generation, Map<String, Script> byMember) {
    if (byMember.isEmpty()) {
      return;
    }
    var digests = new HashMap<String, String>();
    byMember.forEach(
        (member, script) ->
            digests.put(member, DIGESTS.get(script, same -> digest(Forms.writeScript(same)))));
    var missing = new HashMap<String, Script>();
    writer.write(
        db -> {
          Dialect.of(db).share(db);
          PreparedBatch claims = db.prepareBatch("INSERT INTO room_scripts VALUES (?, ?, ?, ?)");
          digests.forEach((member, digest) -> claims.add(code, generation, member, digest));
          claims.execute();
          Set<String> stored =
              db.select(
                      "SELECT digest FROM scripts WHERE digest IN (SELECT digest FROM room_scripts WHERE code = ? AND generation = ?)"
                          + Dialect.of(db).keepingRows(),
                      code,
                      generation)
                  .mapTo(String.class)
                  .set();
          digests.forEach(
              (member, digest) -> {
                if (!stored.contains(digest)) {
                  missing.put(digest, byMember.get(member));
                }
              });
        });
    missing.forEach(
        (digest, script) -> {
          byte[] stored = Forms.writeScript(script);
          // If another node has just added it, the update keeps it from deleting it again.
          writer.write(
              db -> {
                Dialect.of(db).share(db);
                db.execute(
                    "INSERT INTO scripts VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET script = excluded.script",
                    digest,
                    stored);
              });
        });
  }

  /** A room's scripts by member. Rooms that are given the same {@code loaded} share instances. */
  static Map<String, Script> load(Handle db, String code, Map<String, Script> loaded) {
    var byMember = new HashMap<String, Script>();
    db.select(
            "SELECT member, digest FROM room_scripts JOIN rooms USING (code, generation) WHERE code = ?",
            code)
        .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
        .forEach(
            claim ->
                byMember.put(
                    claim.getKey(),
                    loaded.computeIfAbsent(claim.getValue(), digest -> read(db, digest))));
    return byMember;
  }

  /** Drops the claims of all but the room's current generation, and scripts that nobody claims. */
  static void deleteUnused(Handle db, String code) {
    db.select(
            """
            DELETE FROM room_scripts AS claim WHERE code = ? AND NOT EXISTS
            (SELECT 1 FROM rooms WHERE code = claim.code AND generation = claim.generation)
            RETURNING digest""",
            code)
        .mapTo(String.class)
        .set()
        .forEach(digest -> deleteIfUnclaimed(db, digest));
  }

  /** Two nodes that drop a script's last two claims at once each leave it to the other. */
  static void deleteUnclaimed(Handle db) {
    db.select("SELECT digest FROM scripts EXCEPT SELECT digest FROM room_scripts")
        .mapTo(String.class)
        .list()
        .forEach(digest -> deleteIfUnclaimed(db, digest));
  }

  static String digest(byte[] stored) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(stored));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256", e);
    }
  }

  /** The second statement sees every claim that was made before the first took the row. */
  private static void deleteIfUnclaimed(Handle db, String digest) {
    Dialect.of(db).share(db);
    db.select("SELECT 1 FROM scripts WHERE digest = ?" + Dialect.of(db).unlessKept(), digest)
        .mapTo(int.class)
        .findOne()
        .ifPresent(
            taken ->
                db.execute(
                    "DELETE FROM scripts WHERE digest = ? AND NOT EXISTS (SELECT 1 FROM room_scripts WHERE digest = ?)",
                    digest,
                    digest));
  }

  private static Script read(Handle db, String digest) {
    // A script that is missing is refused as an empty one.
    Script script =
        Forms.readScript(
            db.select("SELECT script FROM scripts WHERE digest = ?", digest)
                .mapTo(byte[].class)
                .findOne()
                .orElse(new byte[0]));
    DIGESTS.put(script, digest);
    return script;
  }
}
