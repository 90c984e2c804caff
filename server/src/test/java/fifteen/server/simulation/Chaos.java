package fifteen.server.simulation;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.RoomView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Decides what happens next in an evening: to people, the network, the disk or the clocks. */
final class Chaos {
  private static final List<Name> NAMES = Stream.of("Ana", "ana", "Ben").map(Name::new).toList();

  private final World world;
  private final Dice dice;
  private final Evening evening;
  private final List<Runnable> happenings = new ArrayList<>();
  private boolean diskFails;

  /**
   * Each evening draws its own odds, so that some are calm and some are all one kind of trouble.
   */
  Chaos(World world, Evening evening) {
    this.world = world;
    this.dice = world.dice;
    this.evening = evening;
    for (int i = dice.among(1, 2, 3, 5); i > 0; i--) {
      arrive(dice.pick(NAMES), Role.PLAYER);
    }

    always(24, () -> any(evening.racers(), Player::move));
    always(12, () -> any(evening.sockets, this::carry));
    always(dice.among(2, 8, 24), evening::drain);
    always(8, () -> evening.server.store.finishWrite(!diskFails || dice.oneIn(2)));
    always(3, () -> evening.server.finishDeal());
    always(12, () -> evening.server.clock.pass(dice.among(1, 10, 46, 200, 1_000, 2_500)));
    always(
        8,
        () -> any(evening.players.stream().filter(p -> !p.isOnline()).toList(), evening::connect));
    always(6, () -> fromHost(new ClientMessage.Start()));
    always(4, () -> fromAnyone(new ClientMessage.Ready(!dice.oneIn(5))));
    always(2, evening::settle);

    maybe(3, () -> any(evening.racers(), Player::moveBadly));
    maybe(3, () -> any(evening.sockets, this::drop));
    maybe(1, () -> any(evening.players, evening::connect));
    maybe(1, () -> arrive(dice.pick(NAMES), dice.pick(List.of(Role.values()))));
    maybe(2, () -> arrive(null, Role.SPECTATOR));
    maybe(1, () -> fromAnyone(new ClientMessage.ChangeRole(dice.pick(List.of(Role.values())))));
    maybe(1, () -> fromAnyone(new ClientMessage.Forfeit()));
    maybe(1, () -> fromAnyone(new ClientMessage.Say("Good luck")));
    maybe(1, () -> any(online(), this::leave));
    maybe(1, () -> any(evening.server.view().members(), this::kick));
    maybe(1, () -> fromHost(new ClientMessage.Stop()));
    maybe(1, () -> fromHost(new ClientMessage.EvenOut()));
    maybe(
        2,
        () ->
            any(
                evening.server.view().members(),
                member ->
                    fromHost(
                        new ClientMessage.SetHandicap(
                            member.id(), dice.among(1, 2, 3), dice.among(0, 500, 3_000)))));
    maybe(
        1,
        () ->
            any(
                evening.server.view().members(),
                member -> fromHost(new ClientMessage.ChangeTeam(member.id(), dice.among(1, 2)))));
    maybe(
        1,
        () ->
            any(
                evening.server.view().members(),
                member -> fromHost(new ClientMessage.HandOver(member.id()))));
    maybe(
        1,
        () ->
            any(
                evening.server.view().members(),
                member -> fromHost(new ClientMessage.Rename(member.id()))));
    maybe(1, () -> fromHost(new ClientMessage.AddBot(1 + dice.below(5))));
    maybe(3, () -> fromHost(new ClientMessage.ChangeSettings(Wishes.change(dice))));
    maybe(1, () -> evening.server.overwork(Duration.ofSeconds(1)));
    maybe(1, () -> evening.suspend(dice.among(500, 5_000, 31_000, 130_000, 601_000)));
    maybe(1, () -> world.skewCalendar(dice.among(-86_400_000, -1_000, 0, 3_600_000)));
    maybe(2, () -> evening.restart(dice.oneIn(3)));
    if (dice.oneIn(4)) {
      always(2, () -> diskFails = !diskFails);
      maybe(1, () -> world.diskIsFull = !world.diskIsFull);
      maybe(1, () -> evening.server.clock.pass(5_000));
    }
    if (dice.oneIn(500)) {
      always(1, () -> any(evening.racers(), Player::flood));
    }
  }

  void next() {
    dice.pick(happenings).run();
    evening.replaceScribeIfClosed();
  }

  private void always(int weight, Runnable happening) {
    happenings.addAll(Collections.nCopies(weight, happening));
  }

  private void maybe(int weight, Runnable happening) {
    always(weight * dice.among(0, 1, 1, 2), happening);
  }

  private void arrive(Name name, Role role) {
    if (evening.players.size() < 9) {
      var player = new Player(world, name, role);
      evening.players.add(player);
      evening.connect(player);
    }
  }

  private void carry(Socket socket) {
    for (int left = dice.among(1, 2, 8); left > 0; left--) {
      socket.readOne();
      evening.carryUp(socket);
    }
  }

  private void drop(Socket socket) {
    socket.cut();
    if (dice.oneIn(2)) {
      socket.up.clear();
    }
  }

  private void leave(Player player) {
    if (player.socket.view.room != null) {
      evening.ledger.seats.mayGo(player.id);
      player.send(new ClientMessage.Leave());
    }
  }

  private void kick(RoomView.MemberView member) {
    evening.ledger.seats.mayGo(member.id());
    fromHost(new ClientMessage.Kick(member.id()));
  }

  /** From whoever believes that they are the host. */
  private void fromHost(ClientMessage message) {
    any(
        online().stream().filter(player -> player.socket.view.isHost()).toList(),
        player -> player.send(message));
  }

  private void fromAnyone(ClientMessage message) {
    any(online(), player -> player.send(message));
  }

  private List<Player> online() {
    return evening.players.stream().filter(Player::isOnline).toList();
  }

  private <T> void any(List<T> candidates, Consumer<T> action) {
    if (!candidates.isEmpty()) {
      action.accept(dice.pick(candidates));
    }
  }
}
