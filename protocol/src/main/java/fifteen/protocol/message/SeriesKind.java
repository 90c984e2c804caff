package fifteen.protocol.message;

/** How the races of an evening add up. */
public enum SeriesKind {
  NONE,
  POINTS,
  AVERAGE,
  KNOCKOUT
}
