package fifteen.server.hub;

import java.time.Duration;

/** What the operator allows. For an address, zero is no limit. */
public record Limits(
    int rooms, int sockets, int roomsPerMinute, int socketsPerAddress, Duration roomIdle) {}
