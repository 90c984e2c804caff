package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import fifteen.server.club.Club;
import fifteen.server.store.ClubRaceTables;
import fifteen.server.store.ClubStore;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row for each racer of each of a club's races. They are read a few at a time, as it is sent. */
@SuppressWarnings("JdkObsolete") // SequenceInputStream takes no Iterator.
final class RacesCsv implements Enumeration<InputStream> {
  /** Without the byte order mark, Excel does not take it for UTF-8. */
  private static final String HEADER =
      "\uFEFFrace,startedAt,size,format,counts,void,person,name,status,place,timeMs,moves\r\n";

  private static final int RACES_A_READ = 25;

  /** The starts of formulas and numbers: also after a semicolon, where some locales split cells. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?<=^|;)(?=[\\s\\p{Cf}]*[\\p{Punct}\\p{Nd}\\p{Sc}＝＋－＠])|^(?=(?i)(true|false)$)");

  private final ClubStore clubs;
  private final Club club;
  private long before = Long.MAX_VALUE;
  private boolean more = true;

  private RacesCsv(ClubStore clubs, Club club) {
    this.clubs = clubs;
    this.club = club;
  }

  static InputStream of(ClubStore clubs, Club club) {
    return new SequenceInputStream(
        streamOf(HEADER), new SequenceInputStream(new RacesCsv(clubs, club)));
  }

  /** An apostrophe tells a spreadsheet that a cell is text. */
  static String asText(String name) {
    return NOT_TEXT.matcher(name).replaceAll("'");
  }

  @Override
  public boolean hasMoreElements() {
    return more;
  }

  @Override
  public InputStream nextElement() {
    List<ClubRaceTables.Race> races = clubs.races(club, before, RACES_A_READ);
    more = races.size() == RACES_A_READ;
    var text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().build(text)) {
      for (ClubRaceTables.Race race : races) {
        race.players().forEach(player -> csv.writeRecord(cells(race, player)));
        before = race.number();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return streamOf(text.toString());
  }

  private static List<String> cells(ClubRaceTables.Race race, ClubRaceTables.Player player) {
    return Stream.of(
            race.id(),
            race.startedAt(),
            race.size(),
            race.format(),
            race.counts(),
            race.isVoid(),
            player.person(),
            asText(player.name()),
            player.status(),
            player.place(),
            player.timeMs(),
            player.moves())
        .map(value -> Objects.toString(value, ""))
        .toList();
  }

  private static InputStream streamOf(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
