package fifteen.server.terminal.online;

import fifteen.protocol.puzzle.Text;
import fifteen.server.terminal.screen.Key;
import fifteen.server.terminal.screen.Key.Named;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import java.util.List;
import java.util.function.Consumer;

/** A question that takes the keyboard until it is answered or cancelled. */
final class Prompt {
  private static final int LONGEST_ANSWER = 500;

  private enum Kind {
    TEXT,
    SECRET,
    ONE_KEY
  }

  private final Kind kind;
  private final String question;
  private final Consumer<String> onAnswer;
  private String typed = "";
  private boolean open = true;

  private Prompt(Kind kind, String question, Consumer<String> onAnswer) {
    this.kind = kind;
    this.question = question;
    this.onAnswer = onAnswer;
  }

  static Prompt text(String question, Consumer<String> onAnswer) {
    return new Prompt(Kind.TEXT, question, onAnswer);
  }

  /** Shows nothing of the answer, not even its length. */
  static Prompt secret(String question, Consumer<String> onAnswer) {
    return new Prompt(Kind.SECRET, question, onAnswer);
  }

  static Prompt oneKey(String question, Consumer<String> onAnswer) {
    return new Prompt(Kind.ONE_KEY, question, onAnswer);
  }

  static Prompt confirm(String question, Runnable onYes) {
    return oneKey(
        question + " (y/n)",
        answer -> {
          if (answer.equalsIgnoreCase("y")) {
            onYes.run();
          }
        });
  }

  boolean isOpen() {
    return open;
  }

  boolean takesOneKey() {
    return kind == Kind.ONE_KEY;
  }

  void press(Key key) {
    if (kind == Kind.ONE_KEY) {
      answer(key instanceof Key.Typed character ? character.text() : "");
    } else if (key == Named.ENTER) {
      answer(typed);
    } else if (key == Named.ESCAPE) {
      open = false;
    } else if (key == Named.BACKSPACE && !typed.isEmpty()) {
      List<String> characters = Text.characters(typed);
      typed = String.join("", characters.subList(0, characters.size() - 1));
    } else if (key instanceof Key.Typed character && typed.length() < LONGEST_ANSWER) {
      typed += character.text();
    }
  }

  /** The question and as much of the answer's end as fits. */
  Line line(int columns) {
    Line line = Line.of(question + " ", Line.STRONG);
    if (kind != Kind.TEXT) {
      return line;
    }
    List<Line> rows = Line.of(typed + "_").wrap(Math.max(2, columns - line.width()));
    return line.and(rows.get(rows.size() - 1));
  }

  Line keys() {
    return switch (kind) {
      case ONE_KEY -> Line.BLANK;
      case TEXT -> Layout.keys(List.of("Enter done", "Esc cancel"));
      case SECRET -> Layout.keys(List.of("Enter done (typing is not shown)", "Esc cancel"));
    };
  }

  private void answer(String answer) {
    open = false;
    onAnswer.accept(answer);
  }
}
