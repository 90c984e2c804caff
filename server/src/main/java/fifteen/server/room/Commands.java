package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.SettingsChange;

/** What a joined link may ask for, who may ask it, and when. A refusal has changed nothing. */
final class Commands {
  private final Door door;
  private final Roster roster;
  private final Lobby lobby;
  private final Referee referee;
  private final Scorebook scorebook;
  private final Audience audience;

  Commands(
      Door door,
      Roster roster,
      Lobby lobby,
      Referee referee,
      Scorebook scorebook,
      Audience audience) {
    this.door = door;
    this.roster = roster;
    this.lobby = lobby;
    this.referee = referee;
    this.scorebook = scorebook;
    this.audience = audience;
  }

  void move(Link link, ClientMessage.Move move, long now) {
    referee.move(memberAt(link), move, now).ifPresent(rejected -> audience.tell(link, rejected));
  }

  void say(Link link, String text) {
    Member member = memberAt(link);
    audience.tellAll(new ServerMessage.Chat(member.id, member.name, text));
  }

  /** Carries out one of the commands that change the room. */
  void change(Link link, ClientMessage message, long now) {
    if (message instanceof ClientMessage.Leave
        && audience.contains(link)
        && audience.memberAt(link) == null) {
      audience.close(link, CloseCode.LEFT, now);
      return;
    }
    Member member = memberAt(link);
    if (message instanceof ClientMessage.Leave) {
      dismiss(member, CloseCode.LEFT, now);
    } else if (message instanceof ClientMessage.Ready ready) {
      setReady(member, ready.ready());
    } else if (message instanceof ClientMessage.ChangeRole change) {
      requireLobby();
      lobby.changeRole(member, change.role());
    } else if (message instanceof ClientMessage.Forfeit) {
      if (!referee.withdraw(member)) {
        throw Referee.notRacing();
      }
    } else if (member.id.equals(roster.hostId())) {
      asHost(member, message, now);
    } else {
      throw new Refusal(ErrorCode.NOT_HOST, "Only the host can do that.");
    }
  }

  void changeSettings(SettingsChange change) {
    int winsNeeded = lobby.settings().winsNeeded();
    lobby.change(change);
    if (lobby.settings().winsNeeded() != winsNeeded) {
      scorebook.startMatch();
    }
    if (change.password() != null) {
      door.setPassword(change.password());
      audience.tellMembers(new ServerMessage.WatchKey(door.watchKey()));
    }
  }

  /** Takes the member's seat away, and with it their token and their part in the race. */
  void dismiss(Member member, CloseCode why, long now) {
    if (member.link != null) {
      audience.close(member.link, why, now);
    }
    referee.withdraw(member);
    roster.remove(member);
  }

  private void asHost(Member host, ClientMessage message, long now) {
    if (message instanceof ClientMessage.Kick kick) {
      Member kicked =
          roster
              .find(kick.id())
              .orElseThrow(
                  () -> new Refusal(ErrorCode.NOT_MEMBER, "They are no longer in the room."));
      if (kicked.equals(host)) {
        throw new Refusal(ErrorCode.BAD_MESSAGE, "You cannot remove yourself. Leave instead.");
      }
      dismiss(kicked, CloseCode.KICKED, now);
    } else if (message instanceof ClientMessage.Stop) {
      referee.stop(now);
    } else if (message instanceof ClientMessage.Start) {
      requireLobby();
      referee.requireCapacity();
      referee.start(now);
    } else if (message instanceof ClientMessage.ChangeSettings change) {
      requireLobby();
      changeSettings(change.settings());
    } else if (message instanceof ClientMessage.AddBot bot) {
      requireLobby();
      lobby.addBot(bot.level());
    } else {
      throw new IllegalArgumentException("No rule for " + message);
    }
  }

  private void setReady(Member member, boolean ready) {
    requireLobby();
    if (!member.isPlayer()) {
      throw new Refusal(
          ErrorCode.NOT_RACING, "Spectators need not get ready. Take a player's seat first.");
    }
    if (ready) {
      referee.requireCapacity();
    }
    member.ready = ready;
  }

  private Member memberAt(Link link) {
    Member member = audience.memberAt(link);
    if (member == null) {
      throw audience.contains(link)
          ? new Refusal(
              ErrorCode.NOT_MEMBER, "You are only watching. Join with a name to take part.")
          : Room.notJoined();
    }
    return member;
  }

  private void requireLobby() {
    if (referee.phase() != Phase.LOBBY) {
      throw new Refusal(ErrorCode.WRONG_PHASE, "That has to wait until the race is over.");
    }
  }
}
