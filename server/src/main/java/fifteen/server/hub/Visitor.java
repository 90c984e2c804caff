package fifteen.server.hub;

/**
 * Who is at the other end, as far as the handshake tells.
 *
 * @param address the key under which their limits are counted
 * @param loggedIn whether the server has a password and they gave it
 */
public record Visitor(String address, boolean loggedIn, boolean hasWatchKey) {}
