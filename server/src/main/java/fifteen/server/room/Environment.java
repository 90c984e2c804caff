package fifteen.server.room;

import java.time.InstantSource;
import java.util.random.RandomGenerator;

/**
 * What a room reads from outside itself.
 *
 * @param calendar dates records, and never times a race
 * @param secret the server's own, from which watch keys are made
 */
public record Environment(
    RandomGenerator random, InstantSource calendar, String secret, Load load) {}
