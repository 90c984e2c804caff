package fifteen.server.terminal.online;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.puzzle.Board;
import fifteen.server.terminal.board.Controls;
import fifteen.server.terminal.board.Labels;
import fifteen.server.terminal.screen.Game;
import fifteen.server.terminal.screen.Key;
import fifteen.server.terminal.screen.Layout;
import fifteen.server.terminal.screen.Line;
import fifteen.server.terminal.screen.Screen;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Playing in a room: sends each key where it belongs, and puts the screen together. */
public final class RoomGame implements Game {
  /** Keeps a pasted solution, or a held key, well inside the server's limit on messages. */
  private static final long SEND_EVERY_MS = 15;

  private final RoomLink link;
  private final Labels labels;
  private final Runnable bell;
  private final LongSupplier clockMs;
  private final Session session;
  private final Controls controls;
  private final ChatLog chat = new ChatLog();

  private @Nullable RoomState room;
  private @Nullable Prompt prompt;
  private @Nullable Line error;
  private int firstWatched;
  private long sendAt;

  private RoomGame(JoinOptions options, SavedSeat seat, Labels labels, Screen screen) {
    this.link = options.link();
    this.labels = labels;
    this.bell = screen::bell;
    this.clockMs = screen::clockMs;
    this.controls = new Controls(labels, bell);
    this.session = new Session(options, seat, new Connector(link, screen), clockMs, this::apply);
  }

  /** {@code seats} is the folder in which a seat outlives the program. */
  public static Exit play(JoinOptions options, Path seats, Labels labels, Screen screen)
      throws IOException, InterruptedException {
    try (SavedSeat seat = options.claimSeat(seats)) {
      var game = new RoomGame(options, seat, labels, screen);
      game.session.start();
      return screen.run(game);
    }
  }

  @Override
  public void press(Key key) {
    error = null;
    // Arrows go on sliding, so that a prompt opened by a slip does not stop a racer.
    openPrompt()
        .filter(open -> !key.isArrow())
        .ifPresentOrElse(
            open -> open.press(key),
            () -> menu().actionOf(key).ifPresentOrElse(Runnable::run, () -> pressOnBoards(key)));
  }

  @Override
  public void tick() {
    session.tick(race().isPresent());
    long now = clockMs.getAsLong();
    run()
        .filter(run -> session.isJoined() && (now >= sendAt || run.position().isFinished()))
        .flatMap(OwnRun::takeUnsent)
        .ifPresent(
            move -> {
              sendAt = now + SEND_EVERY_MS;
              session.send(move);
            });
  }

  @Override
  public List<Line> draw(Layout layout) {
    RoomPage page = page(layout);
    int spareRows = layout.bodyRows() - page.body().size() - 3;
    List<Line> body = Layout.above(page.body(), chat.tail(layout.columns(), spareRows));
    Line notice =
        session.isJoined()
            ? Optional.ofNullable(error).or(controls::notice).orElse(page.notice())
            : Line.of(session.status(), Line.STRONG);
    Prompt open = openPrompt().orElse(null);
    if (open == null) {
      return layout.page(page.header(), body, notice, Layout.keys(keys()));
    }
    List<Line> reason =
        session.status().isBlank() || session.isJoined() ? List.of() : List.of(notice);
    return layout.page(
        page.header(), Layout.above(body, reason), open.line(layout.columns()), open.keys());
  }

  @Override
  public String exitMessage() {
    return session.seatMessage();
  }

  @Override
  public Optional<Exit> exit() {
    return session.exit();
  }

  private void apply(ServerMessage message) {
    long now = clockMs.getAsLong();
    boolean raced = run().isPresent();
    chat.apply(message);
    if (message instanceof ServerMessage.Welcome welcome) {
      room = new RoomState(welcome, room, now);
    } else if (message instanceof ServerMessage.Failure failure) {
      // Steps that were on their way as the race ended are nobody's fault.
      error =
          failure.code() == ErrorCode.NOT_RACING ? null : Line.of(failure.message(), Line.ALARM);
    } else if (room != null) {
      room.apply(message, now);
    }
    if (message instanceof ServerMessage.Countdown) {
      bell.run();
    }
    if (raced != run().isPresent()) {
      controls.reset();
      error = null;
    }
    if (message instanceof ServerMessage.Results && prompt != null && prompt.takesOneKey()) {
      prompt = null; // It asked about a race that is over.
    }
  }

  private void pressOnBoards(Key key) {
    OwnRun run = run().orElse(null);
    if (run != null && !run.position().isFinished()) {
      int atMs = race().orElseThrow().elapsedMs(clockMs.getAsLong());
      Board board = run.position().board();
      run.play(isBlind() ? controls.pressBlind(key, board) : controls.press(key, board), atMs);
    } else if (key == Key.Named.TAB) {
      firstWatched++;
    }
  }

  private RoomPage page(Layout layout) {
    if (room == null) {
      return RoomPage.outside(link);
    }
    long now = clockMs.getAsLong();
    LiveRace race = room.race().orElse(null);
    return race == null
        ? RoomPage.ofLobby(room, link, layout, now)
        : RoomPage.ofRace(new RacePanel(race, room, labels, layout), link, firstWatched, now);
  }

  private List<String> keys() {
    var keys = new ArrayList<String>();
    if (run().isPresent()) {
      keys.addAll(isBlind() ? List.of(Controls.SLIDE_KEYS) : Controls.KEYS);
    } else if (race().isPresent()) {
      keys.add("Tab next board");
    }
    keys.addAll(menu().keys());
    return keys;
  }

  private RoomMenu menu() {
    return new RoomMenu(Optional.ofNullable(room), session, asked -> prompt = asked);
  }

  private Optional<Prompt> openPrompt() {
    return session.question().or(() -> Optional.ofNullable(prompt).filter(Prompt::isOpen));
  }

  private Optional<LiveRace> race() {
    return Optional.ofNullable(room).flatMap(RoomState::race);
  }

  private boolean isBlind() {
    return room != null && race().flatMap(LiveRace::own).filter(room::hidesTilesOf).isPresent();
  }

  private Optional<OwnRun> run() {
    return race().flatMap(LiveRace::run);
  }
}
