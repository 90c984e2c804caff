package fifteen.server.race;

import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.Script;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;

/** The steps that bots and ghosts have yet to take, oldest first. */
final class ScriptedSteps {
  /** A racer's next step. {@code order} is their place in the lineup, which breaks ties. */
  record Due(Racer racer, Script script, int order, int seq) {
    int atMs() {
      return script.times().get(seq);
    }

    Steps step() {
      return script.steps().slice(seq, seq + 1);
    }
  }

  private final Queue<Due> queue =
      new PriorityQueue<>(Comparator.comparingInt(Due::atMs).thenComparingInt(Due::order));

  ScriptedSteps(List<Racer> racers) {
    for (int order = 0; order < racers.size(); order++) {
      Racer racer = racers.get(order);
      if (racer.entrant() instanceof Entrant.Scripted scripted && racer.canMove()) {
        queue.add(new Due(racer, scripted.script(), order, racer.seq()));
      }
    }
  }

  int nextMs() {
    return queue.isEmpty() ? Integer.MAX_VALUE : queue.element().atMs();
  }

  /** Hands over the oldest step, unless its racer has left the race meanwhile. */
  void playNext(Consumer<Due> player) {
    Due due = queue.remove();
    if (due.racer.canMove()) {
      player.accept(due);
    }
    if (due.racer.canMove()) {
      queue.add(new Due(due.racer, due.script, due.order, due.racer.seq()));
    }
  }
}
