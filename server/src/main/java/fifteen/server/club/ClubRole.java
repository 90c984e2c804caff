package fifteen.server.club;

/** What a member may do in a club. A club has one owner. */
public enum ClubRole {
  OWNER,
  ADMIN,
  MEMBER;

  public boolean outranks(ClubRole other) {
    return compareTo(other) < 0;
  }
}
