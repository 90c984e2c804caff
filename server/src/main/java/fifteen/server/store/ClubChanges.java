package fifteen.server.store;

import static java.util.Objects.requireNonNullElse;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.club.ClubCalendar;
import fifteen.server.club.ClubRole;
import fifteen.server.club.Member;
import fifteen.server.room.Secrets;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Changes to clubs. None blocks. Each checks the club's rules in its own transaction, before it
 * writes anything, and a refusal fails its future.
 */
public final class ClubChanges {
  private final SecureRandom random = new SecureRandom();
  private final WriteQueue queue;
  private final InstantSource calendar;

  ClubChanges(WriteQueue queue, InstantSource calendar) {
    this.queue = queue;
    this.calendar = calendar;
  }

  /** Gives the new club's id. Of the {@code others}, those who can join another club do. */
  public CompletableFuture<String> create(
      Name name, ZoneId zone, String owner, List<String> others) {
    String id = Secrets.draw(random);
    return queue.change(
        db -> {
          Club.requireRoomForAnother(MemberTables.clubsOf(db, owner).size());
          if (!PeopleTables.exists(db, owner)) {
            throw new Refusal(ErrorCode.UNKNOWN_KEY, Reason.KEY_STOPPED);
          }
          ClubTables.add(db, id, name.text(), ClubCalendar.in(zone), calendar.instant());
          MemberTables.add(db, id, owner, ClubRole.OWNER);
          others.stream()
              .distinct()
              .filter(person -> !person.equals(owner))
              .filter(person -> MemberTables.clubsOf(db, person).size() < Club.MAX_FOR_A_PERSON)
              .limit(Club.MAX_MEMBERS - 1)
              .forEach(person -> MemberTables.add(db, id, person, ClubRole.MEMBER));
          return id;
        });
  }

  /** What is null stays as it is. */
  public CompletableFuture<?> update(
      String id,
      String sender,
      @Nullable Name name,
      @Nullable ZoneId zone,
      @Nullable Boolean open) {
    return change(
        id,
        (db, club) -> {
          club.require(sender, ClubRole.ADMIN);
          ClubTables.update(
              db,
              id,
              name == null ? club.name() : name.text(),
              zone == null ? club.calendar() : club.calendar().movedTo(zone, calendar.instant()),
              requireNonNullElse(open, club.open()));
        });
  }

  public CompletableFuture<?> delete(String id, String sender) {
    return change(
            id,
            (db, club) -> {
              club.require(sender, ClubRole.OWNER);
              ClubTables.delete(db, id);
            })
        .thenRun(this::sweep);
  }

  public CompletableFuture<?> deleteAsOperator(String id) {
    return change(id, (db, club) -> ClubTables.delete(db, id)).thenRun(this::sweep);
  }

  /** For a member it changes nothing. */
  public CompletableFuture<?> join(String id, String person) {
    return change(
        id,
        (db, club) -> {
          if (club.member(person).isEmpty()) {
            club.requireMayJoin(
                person,
                MemberTables.blocked(db, id).stream().anyMatch(each -> each.id().equals(person)),
                MemberTables.clubsOf(db, person).size());
            MemberTables.add(db, id, person, ClubRole.MEMBER);
          }
        });
  }

  public CompletableFuture<?> giveRole(String id, String sender, String person, ClubRole role) {
    return change(
        id,
        (db, club) -> {
          club.requireMayGiveRole(sender, person, role);
          MemberTables.setRole(db, id, person, role);
        });
  }

  /** One who is removed by another is blocked. */
  public CompletableFuture<?> remove(String id, String sender, String person) {
    return change(
        id,
        (db, club) -> {
          if (sender.equals(person)) {
            club.requireMayLeave(person);
          } else {
            club.requireMayRemove(sender, person, MemberTables.blocked(db, id).size());
            MemberTables.block(db, id, person);
          }
          MemberTables.remove(db, id, person);
        });
  }

  public CompletableFuture<?> unblock(String id, String sender, String person) {
    return change(
        id,
        (db, club) -> {
          club.require(sender, ClubRole.ADMIN);
          MemberTables.unblock(db, id, person);
        });
  }

  public CompletableFuture<?> setVoid(String id, String sender, String race, boolean isVoid) {
    return change(
        id,
        (db, club) -> {
          club.require(sender, ClubRole.ADMIN);
          if (!ClubRaceTables.setVoid(db, id, race, isVoid)) {
            throw new Refusal(ErrorCode.NO_SUCH_RACE, Reason.NO_SUCH_CLUB_RACE);
          }
        });
  }

  /** Deletes what deleted clubs left, a little at a time. */
  public void sweep() {
    var unused =
        queue
            .submit(WriteQueue.Kind.CLEANUP, ClubTables::sweep)
            .thenAccept(
                more -> {
                  if (more) {
                    sweep();
                  }
                });
  }

  /** Refuses to forget a person while they own a club that has other members. */
  static void requireOwnsNoSharedClub(Handle db, String person) {
    for (Club club : ownedBy(db, person)) {
      if (club.members().size() > 1) {
        throw new Refusal(ErrorCode.OWNS_CLUB, Reason.OWNS_CLUB, club.name());
      }
    }
  }

  /** Gives each of their clubs to its first admin, else its first member, or deletes it. */
  static void passOnClubsOf(Handle db, String person) {
    for (Club club : ownedBy(db, person)) {
      club.members().stream()
          .filter(member -> member.role() != ClubRole.OWNER)
          .min(Comparator.comparing(Member::role))
          .ifPresentOrElse(
              heir -> MemberTables.setRole(db, club.id(), heir.person(), ClubRole.OWNER),
              () -> ClubTables.delete(db, club.id()));
    }
  }

  private static List<Club> ownedBy(Handle db, String person) {
    return MemberTables.clubsOf(db, person).stream()
        .filter(membership -> membership.role() == ClubRole.OWNER)
        .flatMap(membership -> ClubTables.find(db, membership.id()).stream())
        .toList();
  }

  private CompletableFuture<?> change(String id, BiConsumer<Handle, Club> change) {
    return queue.change(
        db -> {
          change.accept(db, ClubTables.find(db, id).orElseThrow(ClubStore::noSuchClub));
          return id;
        });
  }
}
