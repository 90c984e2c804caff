package fifteen.server.club;

import org.jspecify.annotations.Nullable;

/**
 * A person in a club.
 *
 * @param racer the number under which the club keeps their results, from their first one on. It
 *     outlives their membership and their name, so that nobody else's rating changes when they go.
 */
public record Member(
    String person, String name, ClubRole role, @Nullable Long racer, Streak streak) {}
