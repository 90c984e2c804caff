package fifteen.server.room;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.record.Script;
import org.jspecify.annotations.Nullable;

/** Someone with a name and a seat in a room. */
sealed interface Member {
  String id();

  Name name();

  Member named(Name other);

  default Role role() {
    return Role.PLAYER;
  }

  /** A guest has no {@code person}. */
  record Human(String id, Name name, Role role, String tokenDigest, @Nullable String person)
      implements Member {
    @Override
    public Member named(Name other) {
      return new Human(id, other, role, tokenDigest, person);
    }
  }

  record Bot(String id, Name name, int level) implements Member {
    @Override
    public Member named(Name other) {
      return new Bot(id, other, level);
    }
  }

  record Ghost(String id, Name name, Script script, boolean forfeits) implements Member {
    @Override
    public Member named(Name other) {
      return new Ghost(id, other, script, forfeits);
    }
  }
}
