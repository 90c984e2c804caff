package fifteen.server.room;

import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Name;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.Settings;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.message.Setup;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.puzzle.Steps;
import fifteen.protocol.record.RaceRecord;
import java.util.List;
import java.util.Objects;

/** What is arranged between races: the settings, who plays, and the bots and ghosts among them. */
final class Lobby {
  private static final List<String> BOT_NAMES = List.of("Snail", "Otter", "Fox", "Hare", "Falcon");

  /** Bots' and ghosts' steps are held in memory for the whole race, at five bytes each. */
  private static final int MAX_SCRIPTED_STEPS = 500_000;

  private static final int MAX_GHOSTS = 50;

  private final Roster roster;
  private Setup setup;

  Lobby(Setup setup, Roster roster) {
    this.setup = setup;
    this.roster = roster;
  }

  Setup setup() {
    return setup;
  }

  Settings settings() {
    return setup.settings();
  }

  /** Applies all of the change, or refuses all of it. Ghosts cannot follow to other boards. */
  void change(SettingsChange change) {
    Setup changed = setup.with(change);
    if (!botsFit(roster.botCount(), changed.settings())) {
      throw new Refusal(
          ErrorCode.BAD_SETTINGS,
          "That width, height and count are too much for this many bots. Remove some first.");
    }
    boolean sameBoards =
        changed.settings().dealsLike(settings())
            && Objects.equals(changed.seed(), setup.seed())
            && Objects.equals(changed.board(), setup.board());
    if (!sameBoards && !roster.ghosts().isEmpty()) {
      roster.ghosts().forEach(roster::remove);
      changed = setup.withoutSeed().with(change);
    }
    setup = changed;
    roster.clearReady();
  }

  /** A chosen seed serves one race, unless ghosts need its boards again. */
  void spendSeed() {
    if (roster.ghosts().isEmpty()) {
      setup = setup.withoutSeed();
    }
  }

  void changeRole(Member member, Role role) {
    if (member.role != role) {
      roster.requireSeatFor(role, settings());
      member.role = role;
      member.ready = false;
    }
  }

  void addBot(int level) {
    roster.requireSeatFor(Role.PLAYER, settings());
    if (!botsFit(roster.botCount() + 1, settings())) {
      throw new Refusal(ErrorCode.ROOM_FULL, "A race this long cannot take another bot.");
    }
    roster.addBot(new Name(BOT_NAMES.get(level - 1)), level);
  }

  /** Sets up the recorded race again, with as many of its best racers as fit for ghosts. */
  void haunt(RaceRecord record) {
    int steps = 0;
    for (RaceRecord.RecordedRacer racer : record.players()) {
      steps += racer.steps().length();
      if (racer.steps().length() > 0
          && steps <= MAX_SCRIPTED_STEPS
          && roster.ghosts().size() < MAX_GHOSTS) {
        roster.addGhost(racer.name(), racer.script());
      }
    }
    Settings was = record.settings();
    Settings usual = Settings.DEFAULT;
    var settings =
        new Settings(
            was.width(),
            was.height(),
            was.deal(),
            was.depth(),
            usual.countdownSeconds(),
            usual.timeLimitSeconds(),
            Math.max(was.graceSeconds(), usual.graceSeconds()),
            usual.maxPlayers() + roster.ghosts().size(),
            was.format(),
            was.count(),
            usual.winsNeeded());
    setup =
        new Setup(
            settings,
            record.seed(),
            was.deal() == Deal.CUSTOM ? record.boards().boards().get(0) : null);
  }

  /** A bot takes about as many steps as a board has cells, times its width and height together. */
  private static boolean botsFit(long bots, Settings settings) {
    long each =
        settings.format().sizes(settings.size(), settings.count()).stream()
            .mapToLong(size -> (long) size.cells() * (size.width() + size.height()))
            .sum();
    return bots * Math.min(each, Steps.MAX_IN_RACE) <= MAX_SCRIPTED_STEPS;
  }
}
