package fifteen.server.store.form;

import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;

/** Steps as letters, and the milliseconds after the start of each. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too long to box.
record ScriptV1(String steps, int[] times) {
  static ScriptV1 of(Script script) {
    return new ScriptV1(script.steps().letters(), script.times().toArray());
  }

  Script toScript() {
    return new Script(new Steps(steps), times);
  }
}
