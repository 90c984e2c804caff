package fifteen.server.room;

import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ServerMessage;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The links that have joined a room, and the order in which they are told things: racers, other
 * members, and then watchers, who are the spectators with no name.
 */
final class Audience {
  private final Effects effects;
  private final Map<Link, String> memberIds = new LinkedHashMap<>();
  private final Map<String, Link> linksById = new HashMap<>();
  private final Set<Link> watchers = new LinkedHashSet<>();
  private Set<String> racerIds = Set.of();
  private Set<String> apartIds = Set.of();

  // These are rebuilt on demand, so that a crowd arriving does not copy a list for each person.
  private @Nullable Group memberGroup;
  private @Nullable Group togetherGroup;
  private @Nullable Group watcherGroup;

  Audience(Effects effects) {
    this.effects = effects;
  }

  boolean isEmpty() {
    return memberIds.isEmpty() && watchers.isEmpty();
  }

  int watcherCount() {
    return watchers.size();
  }

  boolean contains(Link link) {
    return memberIds.containsKey(link) || isWatcher(link);
  }

  boolean isWatcher(Link link) {
    return watchers.contains(link);
  }

  @Nullable String memberIdAt(Link link) {
    return memberIds.get(link);
  }

  void addWatcher(Link link) {
    watchers.add(link);
    watcherGroup = null;
  }

  /** Gives the member this link, and closes the one they had. */
  void addMember(String id, Link link) {
    closeMember(id, CloseCode.REPLACED);
    memberIds.put(link, id);
    linksById.put(id, link);
    memberGroup = null;
    effects.measure(only(link));
  }

  void remove(Link link) {
    String id = memberIds.remove(link);
    if (id != null) {
      linksById.remove(id);
      memberGroup = null;
    } else if (watchers.remove(link)) {
      watcherGroup = null;
    }
  }

  void close(Link link, CloseCode why) {
    effects.close(only(link), why);
    remove(link);
  }

  void closeMember(String id, CloseCode why) {
    Link link = linksById.get(id);
    if (link != null) {
      close(link, why);
    }
  }

  void closeWatchersIf(Predicate<Link> unwanted, CloseCode why) {
    watchers.stream().filter(unwanted).toList().forEach(link -> close(link, why));
  }

  void measureMembers() {
    effects.measure(new Group(List.copyOf(memberIds.keySet()), false));
  }

  /** Names a race's racers, and those of them who are told of it one by one. */
  void arrange(Collection<String> racers, Collection<String> apart) {
    racerIds = Set.copyOf(racers);
    apartIds = Set.copyOf(apart);
    memberGroup = null;
  }

  void tell(Link link, ServerMessage message) {
    effects.send(only(link), message);
  }

  void tellMember(String id, ServerMessage message) {
    Link link = linksById.get(id);
    if (link != null) {
      tell(link, message);
    }
  }

  void tellAll(ServerMessage message) {
    tellMembers(message);
    tellWatchers(message);
  }

  void tellMembers(ServerMessage message) {
    send(members(), message);
  }

  /** Tells the members but for those who are told apart. */
  void tellMembersTogether(ServerMessage message) {
    Group all = members();
    if (togetherGroup == null) {
      togetherGroup =
          apartIds.isEmpty()
              ? all
              : new Group(
                  all.links().stream()
                      .filter(link -> !apartIds.contains(memberIds.get(link)))
                      .toList(),
                  false);
    }
    send(togetherGroup, message);
  }

  private Group members() {
    if (memberGroup == null) {
      togetherGroup = null;
      Comparator<Link> racersFirst =
          Comparator.comparing(link -> !racerIds.contains(memberIds.get(link)));
      memberGroup = new Group(memberIds.keySet().stream().sorted(racersFirst).toList(), false);
    }
    return memberGroup;
  }

  void tellWatchers(ServerMessage message) {
    if (watcherGroup == null) {
      watcherGroup = new Group(List.copyOf(watchers), true);
    }
    send(watcherGroup, message);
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
