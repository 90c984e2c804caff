package fifteen.server.store;

/** The tables of clubs, as each format adds them. See {@link Migrations}. */
final class ClubSchema {
  /**
   * Only facts are stored. Tables and ratings are counted from them, in {@link StandingsCache}.
   * What can be large has no foreign key to its club, because it is deleted a little at a time.
   */
  static final String FORMAT_2 =
      """
      CREATE TABLE clubs (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL, time_zone TEXT NOT NULL, earliest_day TEXT NOT NULL,
        open INTEGER NOT NULL, edition INTEGER NOT NULL, setup BLOB NOT NULL, created_at INTEGER NOT NULL) STRICT;
      CREATE TABLE deleted_clubs (id TEXT PRIMARY KEY) STRICT;
      CREATE TABLE club_members (number INTEGER PRIMARY KEY, club TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE, role TEXT NOT NULL, UNIQUE (club, person)) STRICT;
      CREATE INDEX club_members_by_person ON club_members (person);
      CREATE TABLE club_blocks (club TEXT REFERENCES clubs (id) ON DELETE CASCADE,
        person TEXT REFERENCES people ON DELETE CASCADE, PRIMARY KEY (club, person)) STRICT;
      CREATE INDEX club_blocks_by_person ON club_blocks (person);
      CREATE TABLE club_racers (number INTEGER PRIMARY KEY, club TEXT NOT NULL, person TEXT REFERENCES people ON DELETE SET NULL,
        last_daily TEXT NOT NULL, streak INTEGER NOT NULL, UNIQUE (club, person)) STRICT;
      CREATE INDEX club_racers_by_person ON club_racers (person);
      CREATE TABLE club_races (number INTEGER PRIMARY KEY, race TEXT NOT NULL UNIQUE REFERENCES races ON DELETE CASCADE,
        club TEXT NOT NULL, started_at INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, format TEXT NOT NULL,
        timed INTEGER NOT NULL, counts INTEGER NOT NULL, void INTEGER NOT NULL, rated INTEGER NOT NULL DEFAULT 1) STRICT;
      CREATE INDEX club_races_by_club ON club_races (club, number);
      CREATE TABLE club_results (race INTEGER REFERENCES club_races ON DELETE CASCADE, position INTEGER, player TEXT NOT NULL,
        racer INTEGER, name TEXT, status TEXT NOT NULL, place INTEGER, time_ms INTEGER, moves INTEGER NOT NULL,
        PRIMARY KEY (race, position)) STRICT, WITHOUT ROWID;
      CREATE TABLE club_series (race INTEGER PRIMARY KEY REFERENCES club_races ON DELETE CASCADE, club TEXT NOT NULL,
        kind TEXT NOT NULL, rounds TEXT NOT NULL, team INTEGER) STRICT;
      CREATE INDEX club_series_by_club ON club_series (club, race);
      CREATE TABLE club_podiums (series INTEGER REFERENCES club_series ON DELETE CASCADE, rank INTEGER,
        race INTEGER NOT NULL REFERENCES club_races ON DELETE CASCADE, position INTEGER NOT NULL, place INTEGER NOT NULL,
        score INTEGER NOT NULL, PRIMARY KEY (series, rank)) STRICT;
      CREATE INDEX club_podiums_by_race ON club_podiums (race);
      CREATE TABLE daily_attempts (race TEXT PRIMARY KEY, club TEXT NOT NULL, day TEXT NOT NULL, racer INTEGER NOT NULL,
        started_at INTEGER NOT NULL, name TEXT, status TEXT, time_ms INTEGER, moves INTEGER, UNIQUE (club, day, racer)) STRICT""";

  private ClubSchema() {}
}
