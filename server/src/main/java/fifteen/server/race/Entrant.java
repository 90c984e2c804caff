package fifteen.server.race;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.Script;
import org.jspecify.annotations.Nullable;

/** Who takes part in a race. */
public sealed interface Entrant {
  String id();

  Name name();

  Entrant named(Name other);

  /** Someone whose steps arrive as they take them. A guest has no {@code person}. */
  record Human(String id, Name name, @Nullable String person) implements Entrant {
    @Override
    public Entrant named(Name other) {
      return new Human(id, other, person);
    }
  }

  /** An entrant whose steps and times are all known before the start. */
  sealed interface Scripted extends Entrant {
    Script script();
  }

  record Bot(String id, Name name, Script script) implements Scripted {
    @Override
    public Entrant named(Name other) {
      return new Bot(id, other, script);
    }
  }

  /** Repeats what a racer did in a recorded race, and stops or forfeits where they did. */
  record Ghost(String id, Name name, Script script, boolean forfeits) implements Scripted {
    @Override
    public Entrant named(Name other) {
      return new Ghost(id, other, script, forfeits);
    }
  }
}
