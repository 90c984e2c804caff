package fifteen.server.terminal.online;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView.MemberView;
import fifteen.server.terminal.screen.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The actions on offer, each on a letter that moves no tile. In a race, an action that cannot be
 * undone asks first, since a racer may hit its key by mistake.
 */
final class RoomMenu {
  private record Item(char letter, String label, Runnable action) {}

  private final Session session;
  private final Consumer<Prompt> ask;
  private final List<Item> items = new ArrayList<>();

  RoomMenu(Optional<RoomState> room, Session session, Consumer<Prompt> ask) {
    this.session = session;
    this.ask = ask;
    if (session.isJoined()) {
      room.ifPresent(state -> state.you().ifPresent(you -> addForMember(state, you)));
    }
    if (room.flatMap(RoomState::run).isPresent()) {
      add('q', "leave", () -> ask.accept(Prompt.confirm("Leave the race?", session::leave)));
    } else {
      add('q', "leave", session::leave);
    }
  }

  Optional<Runnable> actionOf(Key key) {
    return items.stream().filter(item -> key.is(item.letter())).map(Item::action).findFirst();
  }

  List<String> keys() {
    return items.stream()
        .map(item -> Character.toUpperCase(item.letter()) + " " + item.label())
        .toList();
  }

  private void addForMember(RoomState room, MemberView you) {
    if (room.isInLobby()) {
      addForLobby(room, you);
    } else {
      if (room.run().isPresent()) {
        addConfirmed('x', "give up", "Give up this race?", new ClientMessage.Forfeit());
      }
      if (room.youAreHost()) {
        addConfirmed('p', "stop", "Stop the race for everyone?", new ClientMessage.Stop());
      }
    }
    add('t', "talk", () -> ask.accept(Prompt.text("Say:", this::say)));
  }

  private void addForLobby(RoomState room, MemberView you) {
    boolean playing = you.role() == Role.PLAYER;
    if (playing && !room.isOut(you)) {
      add('r', you.ready() ? "not ready" : "ready", new ClientMessage.Ready(!you.ready()));
    }
    if (room.youAreHost()) {
      add('g', "start now", new ClientMessage.Start());
      add('o', "add a bot", () -> ask.accept(Prompt.oneKey("Bot's level (1-5)?", this::addBot)));
    }
    Role other = playing ? Role.SPECTATOR : Role.PLAYER;
    add('v', playing ? "only watch" : "play", new ClientMessage.ChangeRole(other));
  }

  private void say(String text) {
    if (!text.isBlank()) {
      session.send(new ClientMessage.Say(text));
    }
  }

  private void addBot(String level) {
    if (level.matches("[1-5]")) {
      session.send(new ClientMessage.AddBot(Integer.parseInt(level)));
    }
  }

  private void addConfirmed(char letter, String label, String question, ClientMessage message) {
    add(letter, label, () -> ask.accept(Prompt.confirm(question, () -> session.send(message))));
  }

  private void add(char letter, String label, ClientMessage message) {
    add(letter, label, () -> session.send(message));
  }

  private void add(char letter, String label, Runnable action) {
    items.add(new Item(letter, label, action));
  }
}
