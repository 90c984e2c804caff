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

  /** Names the one room of a club, or with a date, one person's try at that day's board. */
  public static String keyOf(String clubId, @Nullable String date, @Nullable String person) {
    return date == null ? clubId : clubId + "/" + date + "/" + person;
  }

  /** See {@link #keyOf}. A room outside any club has none. */
  public @Nullable String key() {
    Club.Daily daily = daily();
    return club == null ? null : keyOf(club.id(), daily == null ? null : daily.date(), owner);
  }

  public boolean isSameRoomAs(Ownership other) {
    return club != null && other.isOf(club.id()) && Objects.equals(key(), other.key());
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
