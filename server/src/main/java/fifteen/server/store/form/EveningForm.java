package fifteen.server.store.form;

import static fifteen.server.store.form.Values.each;

import fifteen.protocol.message.Name;
import fifteen.server.room.RoomState;
import fifteen.server.series.Contestant;
import fifteen.server.series.Round;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A room's series, teams, handicaps and recent times. */
record EveningForm(List<RoundForm> rounds, List<ContestantForm> contestants, List<Entry> members) {
  /** Absent where there is nothing to say. */
  static @Nullable EveningForm of(RoomState.Evening evening) {
    if (evening.equals(RoomState.Evening.NONE)) {
      return null;
    }
    List<String> ids =
        Stream.of(evening.teams(), evening.handicaps(), evening.recentTimes())
            .flatMap(byId -> byId.keySet().stream())
            .distinct()
            .sorted()
            .toList();
    return new EveningForm(
        each(evening.rounds(), RoundForm::of),
        each(
            evening.contestants(),
            who -> new ContestantForm(who.id(), who.name().text(), who.person())),
        each(
            ids,
            id ->
                new Entry(
                    id,
                    evening.teams().get(id),
                    HandicapForm.of(evening.handicaps().get(id)),
                    evening.recentTimes().get(id))));
  }

  RoomState.Evening toEvening() {
    return new RoomState.Evening(
        each(rounds, RoundForm::toRound),
        each(contestants, who -> new Contestant(who.id, new Name(who.name), who.person)),
        byId(members, Entry::team),
        byId(members, entry -> HandicapForm.toHandicap(entry.handicap)),
        byId(members, Entry::times));
  }

  private static <V> Map<String, V> byId(List<Entry> entries, Function<Entry, @Nullable V> part) {
    var values = new HashMap<String, V>();
    for (Entry entry : entries) {
      V value = part.apply(entry);
      if (value != null) {
        values.put(entry.id, value);
      }
    }
    return values;
  }

  record Entry(
      String id,
      @Nullable Integer team,
      @Nullable HandicapForm handicap,
      @Nullable List<Integer> times) {}

  record ContestantForm(String id, String name, @Nullable String person) {}

  record Result(String id, @Nullable Integer place, @Nullable Integer timeMs) {}

  record RoundForm(String race, List<Result> results, List<Entry> teams) {
    static RoundForm of(Round round) {
      return new RoundForm(
          round.race(),
          each(round.results(), result -> new Result(result.id(), result.place(), result.timeMs())),
          each(
              round.teams().keySet().stream().sorted().toList(),
              id -> new Entry(id, round.teams().get(id), null, null)));
    }

    Round toRound() {
      return new Round(
          race,
          each(results, result -> new Round.Result(result.id, result.place, result.timeMs)),
          byId(teams, Entry::team));
    }
  }
}
