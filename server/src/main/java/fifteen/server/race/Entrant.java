package fifteen.server.race;

import fifteen.protocol.message.Name;
import fifteen.protocol.record.Script;

/** Who takes part in a race. */
public sealed interface Entrant {
  String id();

  Name name();

  /** Someone whose steps arrive as they take them. */
  record Person(String id, Name name) implements Entrant {}

  /** An entrant whose steps and times are all known before the start. */
  sealed interface Scripted extends Entrant {
    Script script();
  }

  record Bot(String id, Name name, Script script) implements Scripted {}

  /** Repeats what a racer did in a recorded race, and stops where they stopped. */
  record Ghost(String id, Name name, Script script) implements Scripted {}
}
