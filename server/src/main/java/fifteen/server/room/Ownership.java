package fifteen.server.room;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whose a room is. People are named by their ids.
 *
 * @param owner the person who made it, or the club's owner; absent in a guest's room
 */
public record Ownership(@Nullable String owner, @Nullable Club club) {
  public static final Ownership NONE = new Ownership(null, null);

  public Club.@Nullable Daily daily() {
    return club == null ? null : club.daily();
  }

  /** Whether both describe the one room of a club, or one person's try at one day's board. */
  public boolean isSameRoomAs(Ownership other) {
    Club.Daily daily = daily();
    Club.Daily otherDaily = other.daily();
    if (club == null || !other.isOf(club.id())) {
      return false;
    }
    if (daily == null || otherDaily == null) {
      return Objects.equals(daily, otherDaily);
    }
    return daily.date().equals(otherDaily.date()) && Objects.equals(owner, other.owner);
  }

  public boolean isOf(String clubId) {
    return club != null && club.id().equals(clubId);
  }

  /** 2 for the owner, 1 for a club's admin and 0 for anyone else. The highest present hosts. */
  int rankOf(@Nullable String person) {
    if (person == null) {
      return 0;
    }
    return person.equals(owner) ? 2 : club != null && club.admins().contains(person) ? 1 : 0;
  }
}
