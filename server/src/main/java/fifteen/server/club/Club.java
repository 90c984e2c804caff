package fifteen.server.club;

import static java.util.stream.Collectors.toSet;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.room.Club.Daily;
import fifteen.server.room.Ownership;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A club, and who may do what in it. Each {@code require} method throws a {@link Refusal}.
 *
 * @param edition grows whenever a stored race is voided, restored or deleted
 * @param members in the order in which they joined
 */
public record Club(
    String id,
    String name,
    ClubCalendar calendar,
    boolean open,
    long edition,
    List<Member> members) {
  public static final int MAX_MEMBERS = 250;
  public static final int MAX_BLOCKED = 1_000;
  public static final int MAX_FOR_A_PERSON = 50;

  public Optional<Member> member(@Nullable String person) {
    return members.stream().filter(member -> member.person().equals(person)).findFirst();
  }

  private Member owner() {
    return members.stream().filter(each -> each.role() == ClubRole.OWNER).findFirst().orElseThrow();
  }

  /** What the club's room knows of it. */
  public Ownership ownership(Set<String> blocked) {
    Set<String> admins =
        members.stream()
            .filter(member -> member.role() == ClubRole.ADMIN)
            .map(Member::person)
            .collect(toSet());
    return new Ownership(
        owner().person(), new fifteen.server.room.Club(id, name, admins, blocked, null));
  }

  /** For the room in which one member tries that day's board. Nobody else is admitted to it. */
  public Ownership dailyOwnership(String person, LocalDate day, Set<String> blocked) {
    var daily = new Daily(day.toString(), calendar.endOf(day).toEpochMilli());
    Set<String> own = blocked.contains(person) ? Set.of(person) : Set.of();
    return new Ownership(person, new fifteen.server.room.Club(id, name, Set.of(), own, daily));
  }

  public void requireVisibleTo(@Nullable String person) {
    if (!open && member(person).isEmpty()) {
      throw notAllowed(Reason.CLUB_CLOSED);
    }
  }

  /** The member, if they have that role or a higher one. */
  public Member require(String person, ClubRole role) {
    Reason only =
        switch (role) {
          case OWNER -> Reason.ONLY_CLUB_OWNER;
          case ADMIN -> Reason.ONLY_CLUB_ADMINS;
          case MEMBER -> Reason.ONLY_CLUB_MEMBERS;
        };
    return member(person)
        .filter(member -> !role.outranks(member.role()))
        .orElseThrow(() -> notAllowed(only));
  }

  public Member requireMember(String person) {
    return member(person)
        .orElseThrow(() -> new Refusal(ErrorCode.NOT_FOUND, Reason.NO_SUCH_CLUB_MEMBER));
  }

  public void requireMayJoin(String person, boolean blocked, int theirClubs) {
    if (blocked) {
      throw new Refusal(ErrorCode.BLOCKED, Reason.REMOVED_FROM_CLUB);
    }
    requireVisibleTo(person);
    if (members.size() >= MAX_MEMBERS) {
      throw notAllowed(Reason.CLUB_FULL, MAX_MEMBERS);
    }
    requireRoomForAnother(theirClubs);
  }

  public static void requireRoomForAnother(int theirClubs) {
    if (theirClubs >= MAX_FOR_A_PERSON) {
      throw notAllowed(Reason.IN_TOO_MANY_CLUBS, MAX_FOR_A_PERSON);
    }
  }

  public void requireMayLeave(String person) {
    if (require(person, ClubRole.MEMBER).role() == ClubRole.OWNER) {
      throw ownerStays();
    }
  }

  public void requireMayRemove(String sender, String person, int blocked) {
    if (!require(sender, ClubRole.ADMIN).role().outranks(requireMember(person).role())) {
      throw notAllowed(Reason.OUTRANKED);
    }
    if (blocked >= MAX_BLOCKED) {
      throw notAllowed(Reason.TOO_MANY_BLOCKED, MAX_BLOCKED);
    }
  }

  public void requireMayGiveRole(String sender, String person, ClubRole role) {
    require(sender, ClubRole.OWNER);
    if (requireMember(person).role() == ClubRole.OWNER && role != ClubRole.OWNER) {
      throw ownerStays();
    }
  }

  private Refusal ownerStays() {
    return new Refusal(ErrorCode.OWNS_CLUB, Reason.OWNS_CLUB, name);
  }

  private static Refusal notAllowed(Reason reason, Object... values) {
    return new Refusal(ErrorCode.NOT_ALLOWED, reason, values);
  }
}
