package fifteen.server.race;

/** Whose steps the audience is shown while the race runs. At its end, all are shown. */
@FunctionalInterface
public interface Visibility {
  Visibility EVERY_STEP = racer -> true;

  boolean showsStepsOf(Racer racer);
}
