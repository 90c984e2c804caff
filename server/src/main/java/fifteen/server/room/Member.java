package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.record.Script;

/** Someone with a name and a seat in a room. */
sealed interface Member {
  String id();

  Name name();

  default Role role() {
    return Role.PLAYER;
  }

  record Person(String id, Name name, Role role, String tokenDigest) implements Member {}

  record Bot(String id, Name name, int level) implements Member {}

  record Ghost(String id, Name name, Script script) implements Member {}
}
