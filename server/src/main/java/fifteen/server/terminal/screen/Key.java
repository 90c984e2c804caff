package fifteen.server.terminal.screen;

/** One press of a key. */
public sealed interface Key {

  /** Whether this is the given lower-case letter or sign, whatever Shift and Caps Lock say. */
  default boolean is(char character) {
    return this instanceof Typed typed && Character.toLowerCase(typed.codePoint()) == character;
  }

  default boolean isArrow() {
    return this == Named.UP || this == Named.DOWN || this == Named.LEFT || this == Named.RIGHT;
  }

  /** A key that writes something. */
  record Typed(int codePoint) implements Key {
    public String text() {
      return Character.toString(codePoint);
    }
  }

  /** A key that writes nothing. */
  enum Named implements Key {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ENTER,
    TAB,
    BACKSPACE,
    ESCAPE,
    CTRL_C,
    CTRL_D,
    CTRL_L,
    OTHER
  }
}
