package fifteen.server.terminal.screen;

import java.util.List;
import java.util.Optional;

/** What a {@link Screen} runs. All calls come from one thread. */
public interface Game {
  void press(Key key);

  /** Called after each burst of events, and many times a second when there are none. */
  default void tick() {}

  List<Line> draw(Layout layout);

  /** What to say if the game is ended from outside, by Ctrl-C or a signal. */
  String lastWords();

  /** Present once the game is over. */
  Optional<Farewell> farewell();

  /** The exit status, and the words to leave on the terminal once it is itself again. */
  record Farewell(int status, String words) {
    public Farewell {
      words = Line.of(words).toString();
    }
  }
}
