package fifteen.server.cli;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import fifteen.protocol.puzzle.BadInputException;
import fifteen.protocol.puzzle.Board;
import fifteen.protocol.puzzle.Seed;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.online.JoinOptions;
import fifteen.server.terminal.online.RoomGame;
import fifteen.server.terminal.online.RoomLink;
import fifteen.server.terminal.screen.Game.Exit;
import fifteen.server.terminal.screen.LineConsole;
import fifteen.server.terminal.screen.Screen;
import fifteen.server.terminal.solo.PipedGame;
import fifteen.server.terminal.solo.SoloGame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "play", description = "Play in the terminal: alone, or in the room at URL.")
final class PlayCommand extends Subcommand implements Callable<Integer> {
  private static final String DEAL = "deal";

  @Mixin(name = DEAL)
  DealOptions deal = new DealOptions();

  @Parameters(paramLabel = "URL", arity = "0..1", description = "A room's invite or watch link.")
  @Nullable String url;

  @Option(names = "--name", paramLabel = "NAME", description = "Your name in the room.")
  @Nullable String name;

  @Option(names = "--watch", description = "Watch the room, and take no seat.")
  boolean watch;

  @Option(names = "--hex", description = "Label the tiles 1 to F.")
  boolean hex;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Exit exit = url == null ? playAlone() : playInRoom(RoomLink.parse(url));
    if (!exit.message().isEmpty()) {
      (exit.status() == 0 ? out() : err()).println(exit.message());
    }
    return exit.status();
  }

  private Exit playAlone() throws IOException, InterruptedException {
    if (name != null || watch) {
      throw new BadInputException("--name and --watch need a room's link.");
    }
    Seed seed = deal.seed();
    Board first = deal.board(seed);
    Optional<Screen> terminal = Screen.open();
    if (terminal.isEmpty()) {
      new PipedGame(LineConsole.onStandardInput(out(), err()), labels()).play(first);
      return new Exit(0, "");
    }
    try (Screen screen = terminal.get()) {
      return screen.run(
          new SoloGame(round -> deal.board(seed, round), labels(), screen::bell, screen::clockMs));
    }
  }

  private Exit playInRoom(RoomLink link) throws IOException, InterruptedException {
    refuseDealOptions();
    Role role = watch || link.watching() ? Role.SPECTATOR : Role.PLAYER;
    var options = new JoinOptions(link, role, name == null ? null : new Name(name));
    try (Screen screen =
        Screen.open()
            .orElseThrow(
                () -> new BadInputException("A room needs a terminal, with nothing redirected."))) {
      return RoomGame.play(options, seatsFolder(), labels(), screen);
    }
  }

  private void refuseDealOptions() {
    for (var option : Objects.requireNonNull(spec.mixins().get(DEAL)).options()) {
      if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
        throw new BadInputException(
            option.longestName() + " is for playing alone. In a room, the host chooses the board.");
      }
    }
  }

  private Labels labels() {
    return hex ? Labels.HEX : Labels.DECIMAL;
  }

  private static Path seatsFolder() {
    String given = System.getenv().getOrDefault("XDG_STATE_HOME", "");
    Path state =
        given.isEmpty()
            ? Path.of(System.getProperty("user.home"), ".local", "state")
            : Path.of(given);
    return state.resolve("fifteen").resolve("seats");
  }
}
