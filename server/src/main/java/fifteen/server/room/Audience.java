package fifteen.server.room;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The links that have joined a room, and the order in which they hear things: racers first. */
final class Audience {
  private static final int COUNT_EVERY_MS = 1000;

  private final Effects effects;
  private final Map<Link, Member> members = new LinkedHashMap<>();
  private final Set<Link> watchers = new LinkedHashSet<>();
  private Set<String> racers = Set.of();

  // Rebuilt on demand, so that a crowd arriving does not copy the list once for each person.
  private @Nullable Group memberGroup;
  private @Nullable Group gallery;

  private int shownCount;
  private boolean countIsOwed;
  private long nextCountAt = Long.MIN_VALUE;

  Audience(Effects effects) {
    this.effects = effects;
  }

  boolean isEmpty() {
    return members.isEmpty() && watchers.isEmpty();
  }

  boolean contains(Link link) {
    return members.containsKey(link) || watchers.contains(link);
  }

  @Nullable Member memberAt(Link link) {
    return members.get(link);
  }

  void addWatcher(Link link) {
    watchers.add(link);
    gallery = null;
  }

  /** Gives the member this link, and closes the one they had. */
  void connect(Member member, Link link, long now) {
    if (member.link != null) {
      close(member.link, CloseCode.REPLACED, now);
    }
    member.link = link;
    members.put(link, member);
    memberGroup = null;
  }

  void remove(Link link, long now) {
    Member member = members.remove(link);
    if (member != null) {
      member.link = null;
      member.awaySince = now;
      memberGroup = null;
    } else if (watchers.remove(link)) {
      gallery = null;
    }
  }

  void close(Link link, CloseCode why, long now) {
    effects.close(only(link), why);
    remove(link, now);
  }

  void putFirst(Collection<String> racerIds) {
    racers = Set.copyOf(racerIds);
    memberGroup = null;
  }

  void tell(Link link, ServerMessage message) {
    effects.send(only(link), message);
  }

  void tellAll(ServerMessage message) {
    tellMembers(message);
    tellGallery(message);
  }

  void tellMembers(ServerMessage message) {
    if (memberGroup == null) {
      Stream<Map.Entry<Link, Member>> racersFirst =
          members.entrySet().stream()
              .sorted(Comparator.comparing(entry -> !racers.contains(entry.getValue().id)));
      memberGroup = new Group(racersFirst.map(Map.Entry::getKey).toList(), false);
    }
    send(memberGroup, message);
  }

  void tellGallery(ServerMessage message) {
    if (gallery == null) {
      gallery = new Group(List.copyOf(watchers), true);
    }
    send(gallery, message);
  }

  int watcherCount() {
    return watchers.size();
  }

  /** The count of watchers as last announced. It trails the true one by up to a second. */
  int shownCount() {
    return shownCount;
  }

  /**
   * A welcome has the true count, which must be put right even if it falls back to the shown one.
   */
  void welcomed() {
    countIsOwed |= shownCount != watchers.size();
  }

  /** True if the count is to be announced now. */
  boolean recount(long now) {
    if (now < nextTick()) {
      return false;
    }
    shownCount = watchers.size();
    countIsOwed = false;
    nextCountAt = now + COUNT_EVERY_MS;
    return true;
  }

  long nextTick() {
    return shownCount == watchers.size() && !countIsOwed ? Long.MAX_VALUE : nextCountAt;
  }

  private void send(Group group, ServerMessage message) {
    if (!group.links().isEmpty()) {
      effects.send(group, message);
    }
  }

  private Group only(Link link) {
    return new Group(List.of(link), watchers.contains(link));
  }
}
