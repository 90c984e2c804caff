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
  String exitMessage();

  /** Present once the game is over. */
  Optional<Exit> exit();

  /** The exit status, and the message to print once the terminal is restored. */
  record Exit(int status, String message) {
    public Exit {
      message = Line.of(message).toString();
    }
  }
}
