package fifteen.server.hub;

import org.jspecify.annotations.Nullable;

/**
 * Who is at the other end, as far as the handshake tells.
 *
 * @param address the key under which their limits are counted
 * @param loggedIn whether the server has a password and they gave it
 * @param watchKey the room's key, if they came with it
 * @param person the id of the person whose key they came with
 */
public record Visitor(
    String address, boolean loggedIn, @Nullable String watchKey, @Nullable String person) {
  /** A guest. */
  public Visitor(String address, boolean loggedIn, @Nullable String watchKey) {
    this(address, loggedIn, watchKey, null);
  }

  public Visitor withPerson(@Nullable String id) {
    return new Visitor(address, loggedIn, watchKey, id);
  }
}
