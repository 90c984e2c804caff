package fifteen.server.room;

import java.time.InstantSource;
import java.util.random.RandomGenerator;

/**
 * What all rooms share.
 *
 * @param calendar dates records, and never times a race
 * @param secret the server's own, from which watch keys are made
 */
public record Surroundings(
    RandomGenerator random, InstantSource calendar, String secret, Load load) {}
