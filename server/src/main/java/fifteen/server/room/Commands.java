package fifteen.server.room;

import fifteen.protocol.message.ClientMessage;
import fifteen.protocol.message.CloseCode;
import fifteen.protocol.message.ErrorCode;
import fifteen.protocol.message.Handicap;
import fifteen.protocol.message.Phase;
import fifteen.protocol.message.Refusal;
import fifteen.protocol.message.Role;
import fifteen.protocol.message.ServerMessage;
import fifteen.protocol.message.SettingsChange;
import fifteen.protocol.puzzle.Deal;
import fifteen.protocol.reason.Reason;
import java.util.Map;

/** Every message that a room takes, with who may send it and when. A refusal changes nothing. */
final class Commands {
  private final RoomAccess access;
  private final Roster roster;
  private final Lobby lobby;
  private final Phases phases;
  private final Scoreboard scoreboard;
  private final Audience audience;
  private final Admission admission;
  private final Moderation moderation;
  private final Effects effects;

  Commands(
      RoomAccess access,
      Roster roster,
      Lobby lobby,
      Phases phases,
      Scoreboard scoreboard,
      Audience audience,
      Admission admission,
      Moderation moderation,
      Effects effects) {
    this.access = access;
    this.roster = roster;
    this.lobby = lobby;
    this.phases = phases;
    this.scoreboard = scoreboard;
    this.audience = audience;
    this.admission = admission;
    this.moderation = moderation;
    this.effects = effects;
  }

  void apply(Link link, ClientMessage message, long now) {
    if (message instanceof ClientMessage.Move move) {
      phases.move(member(link).id(), move, now);
    } else if (message instanceof ClientMessage.Ping ping) {
      LiveRace race = audience.contains(link) ? phases.race() : null;
      audience.tell(
          link, new ServerMessage.Pong(ping.at(), race == null ? null : race.elapsedMs(now)));
    } else if (message instanceof ClientMessage.Join join) {
      admission.join(link, join, now);
    } else if (message instanceof ClientMessage.Leave) {
      leave(link, now);
    } else if (message instanceof ClientMessage.Say say) {
      moderation.say(member(link), say.text());
    } else if (message instanceof ClientMessage.Ready ready) {
      setReady(inLobby(member(link)), ready.ready());
    } else if (message instanceof ClientMessage.ChangeRole change) {
      lobby.changeRole(inLobby(member(link)), change.role());
    } else if (message instanceof ClientMessage.Forfeit) {
      if (!phases.withdraw(member(link).id(), now)) {
        throw Phases.notRacing();
      }
    } else if (message instanceof ClientMessage.Kick kick) {
      moderation.kick(host(link), kick.id(), Boolean.TRUE.equals(kick.block()), now);
    } else if (message instanceof ClientMessage.HandOver handOver) {
      // Those whose room it is can always take it back.
      moderation.handOver(
          roster.rankOf(member(link)) > 0 ? member(link) : host(link), handOver.id());
    } else if (message instanceof ClientMessage.Rename rename) {
      moderation.rename(host(link), rename.id());
    } else if (message instanceof ClientMessage.ClearChat) {
      host(link);
      moderation.clearChat();
    } else if (message instanceof ClientMessage.Stop) {
      host(link);
      phases.stop(now);
    } else if (message instanceof ClientMessage.Start) {
      inLobby(host(link));
      phases.starter().start(now);
    } else if (message instanceof ClientMessage.ChangeSettings change) {
      Member.Human host = mayArrange(host(link));
      if (change.settings().needsLobby()) {
        inLobby(host);
      }
      changeSettings(change.settings());
    } else if (message instanceof ClientMessage.AddBot bot) {
      inLobby(mayArrange(host(link)));
      lobby.addBot(bot.level());
    } else if (message instanceof ClientMessage.ChangeTeam change) {
      inLobby(host(link));
      lobby.series().move(change.id(), change.team());
    } else if (message instanceof ClientMessage.SetHandicap handicap) {
      inLobby(mayArrange(host(link)));
      setHandicap(handicap.id(), new Handicap(handicap.boards(), handicap.delayMs()));
    } else if (message instanceof ClientMessage.EvenOut) {
      inLobby(mayArrange(host(link)));
      evenOut();
    } else {
      throw new IllegalArgumentException("No rule for " + message);
    }
  }

  void changeSettings(SettingsChange change) {
    int winsNeeded = lobby.settings().winsNeeded();
    lobby.change(change);
    if (lobby.settings().winsNeeded() != winsNeeded) {
      scoreboard.startMatch();
    }
    String password = change.password();
    if (password != null) {
      access.setPassword(password);
      String key = access.watchKey();
      audience.tellMembers(new ServerMessage.WatchKey(key));
      audience.closeWatchersIf(
          link -> link.watchKey() != null && !key.equals(link.watchKey()), CloseCode.KICKED);
    }
  }

  private void setHandicap(String id, Handicap handicap) {
    Member member = roster.find(id);
    if (member == null || member instanceof Member.Ghost) {
      throw new Refusal(ErrorCode.NOT_MEMBER, Reason.HANDICAP_NEEDS_RACER);
    }
    lobby.handicaps().set(Map.of(id, handicap), lobby.settings());
  }

  private void evenOut() {
    Club club = access.ownership().club();

    if (club == null
        || !lobby.handicaps().lacksTimesOfAPerson()
        || lobby.settings().deal() != Deal.RANDOM) {
      lobby.handicaps().evenOut(Map.of(), lobby.settings());
    } else {
      effects.recall(club.id(), lobby.settings().size());
    }
  }

  private void leave(Link link, long now) {
    if (audience.isWatcher(link)) {
      audience.close(link, CloseCode.LEFT);
    } else {
      moderation.dismiss(member(link), CloseCode.LEFT, now);
    }
  }

  private void setReady(Member member, boolean ready) {
    if (member.role() != Role.PLAYER) {
      throw new Refusal(ErrorCode.NOT_RACING, Reason.SPECTATOR_READY);
    }
    if (ready) {
      phases.starter().requireMemoryForRace();
    }
    lobby.setReady(member, ready);
  }

  // Each of these refuses the message unless what its name says is true of the sender.

  private Member.Human member(Link link) {
    String id = audience.memberIdAt(link);
    if (id != null && roster.find(id) instanceof Member.Human person) {
      return person;
    }
    throw audience.isWatcher(link)
        ? new Refusal(ErrorCode.NOT_MEMBER, Reason.ONLY_WATCHING)
        : Room.notJoined();
  }

  private Member.Human host(Link link) {
    Member.Human member = member(link);
    if (!roster.mayHost(member)) {
      throw new Refusal(ErrorCode.NOT_HOST, Reason.ONLY_HOST);
    }
    return member;
  }

  private Member.Human mayArrange(Member.Human host) {
    if (access.ownership().daily() != null) {
      throw new Refusal(ErrorCode.NOT_ALLOWED, Reason.DAILY_IS_FIXED);
    }
    return host;
  }

  private Member.Human inLobby(Member.Human member) {
    if (phases.current() != Phase.LOBBY) {
      throw new Refusal(ErrorCode.WRONG_PHASE, Reason.RACE_UNDER_WAY);
    }
    return member;
  }
}
