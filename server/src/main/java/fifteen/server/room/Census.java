package fifteen.server.room;

/**
 * A room's figures for the server's books.
 *
 * @param stepsPlayed since the census before, like the races
 * @param stepsHeld those in memory now, played or scripted: the one part of a room that grows large
 */
public record Census(int racesStarted, int racesEnded, long stepsPlayed, long stepsHeld) {}
