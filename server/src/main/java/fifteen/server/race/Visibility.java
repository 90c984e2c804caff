package fifteen.server.race;

import org.jspecify.annotations.Nullable;

/** Whose steps the audience is shown while the race runs. At its end, all are shown. */
public enum Visibility {
  EVERY_STEP,

  /** Where the fewest steps win, anyone else's could be copied. */
  OWN_STEPS;

  /** {@code viewer} is a racer's id, or null for the audience at large. */
  public boolean shows(Racer racer, @Nullable String viewer) {
    return this == EVERY_STEP || racer.id().equals(viewer);
  }
}
