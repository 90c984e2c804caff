package fifteen.server.store.form;

import fifteen.server.room.SavedRoom;

/** The steps that one racer made between two checkpoints. */
record RunV1(String racer, ScriptV1 played) {
  static RunV1 of(SavedRoom.Run run) {
    return new RunV1(run.racer(), ScriptV1.of(run.played()));
  }

  SavedRoom.Run toRun() {
    return new SavedRoom.Run(racer, played.toScript());
  }
}
