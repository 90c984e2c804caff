package fifteen.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.message.Codec;
import fifteen.protocol.message.Name;
import fifteen.server.store.ClubStore;
import fifteen.server.store.MemberTables;
import fifteen.server.store.People;
import fifteen.server.store.Person;
import fifteen.server.store.PersonRaces;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Enumeration;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that is stored about a person, as JSON. Their races are read a page at a time, as it is sent.
 */
@SuppressWarnings("JdkObsolete") // SequenceInputStream takes no Iterator.
final class PersonExport implements Enumeration<InputStream> {
  private record Profile(
      String id,
      Name name,
      String createdAt,
      String lastVisit,
      List<MemberTables.Membership> clubs,
      List<MemberTables.Trace> keptByClubs,
      List<PersonRaces.Best> bests) {}

  private final Person person;
  private final People people;

  /** Null after the last page. */
  private @Nullable Long before = Long.MAX_VALUE;

  private String lead;

  private PersonExport(Person person, People people, ClubStore clubs) {
    this.person = person;
    this.people = people;
    var profile =
        new Profile(
            person.id(),
            person.name(),
            person.createdAt().toString(),
            person.seenAt().toString(),
            clubs.clubsOf(person.id()),
            clubs.tracesOf(person.id()),
            people.bests(person.id()));
    lead = "{\"person\":" + Codec.write(profile) + ",\"races\":[";
  }

  static InputStream of(Person person, People people, ClubStore clubs) {
    return new SequenceInputStream(new PersonExport(person, people, clubs));
  }

  @Override
  public boolean hasMoreElements() {
    return before != null;
  }

  @Override
  public InputStream nextElement() {
    PersonRaces.Page page = people.races(person.id(), Objects.requireNonNull(before));
    // A later page is empty if its races were deleted meanwhile.
    String start = page.races().isEmpty() && lead.equals(",") ? "" : lead;
    String next = page.next();
    String text =
        page.races().stream()
            .map(Codec::write)
            .collect(Collectors.joining(",", start, next == null ? "]}" : ""));
    before = next == null ? null : Long.valueOf(next);
    lead = ",";
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }
}
