package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import fifteen.protocol.puzzle.Steps;
import org.jspecify.annotations.Nullable;

/** What a client may send. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface ClientMessage {

  /**
   * Enters the room, or with a token resumes a seat. With no role, the sender is a player. A person
   * resumes their own seat, unless they ask to be a {@code guest}.
   */
  @JsonTypeName("join")
  record Join(
      @Nullable Name name,
      @Nullable Role role,
      @Nullable String password,
      @Nullable String token,
      @Nullable Boolean guest)
      implements ClientMessage {
    /** As in release 1.0. */
    public Join(
        @Nullable Name name,
        @Nullable Role role,
        @Nullable String password,
        @Nullable String token) {
      this(name, role, password, token, null);
    }

    /** Leaves out the password and the token. */
    @Override
    public String toString() {
      return "Join[name=" + name + ", role=" + role + "]";
    }
  }

  @JsonTypeName("ready")
  record Ready(boolean ready) implements ClientMessage {}

  @JsonTypeName("role")
  record ChangeRole(Role role) implements ClientMessage {}

  @JsonTypeName("settings")
  record ChangeSettings(SettingsChange settings) implements ClientMessage {}

  @JsonTypeName("start")
  record Start() implements ClientMessage {}

  @JsonTypeName("stop")
  record Stop() implements ClientMessage {}

  /**
   * A batch of steps. {@code seq} is the number of the racer's steps before these. {@code at} is
   * the racer's own time at the last of them, in milliseconds after {@code go}; it counts only just
   * after a restart.
   */
  @JsonTypeName("move")
  record Move(String race, int seq, Steps steps, @Nullable Integer at) implements ClientMessage {
    public static final int MAX_STEPS = 1_000;

    /** As in release 1.0. */
    public Move(String race, int seq, Steps steps) {
      this(race, seq, steps, null);
    }
  }

  @JsonTypeName("forfeit")
  record Forfeit() implements ClientMessage {}

  @JsonTypeName("leave")
  record Leave() implements ClientMessage {}

  /** With {@code block}, the person in that seat is refused from then on. */
  @JsonTypeName("kick")
  record Kick(String id, @Nullable Boolean block) implements ClientMessage {
    /** As in release 1.0. */
    public Kick(String id) {
      this(id, null);
    }
  }

  @JsonTypeName("host")
  record HandOver(String id) implements ClientMessage {}

  /** Gives the member a generated name. */
  @JsonTypeName("rename")
  record Rename(String id) implements ClientMessage {}

  @JsonTypeName("team")
  record ChangeTeam(String id, int team) implements ClientMessage {}

  @JsonTypeName("handicap")
  record SetHandicap(String id, int boards, int delayMs) implements ClientMessage {}

  /** Sets everyone's handicap from their recent times. */
  @JsonTypeName("evenOut")
  record EvenOut() implements ClientMessage {}

  @JsonTypeName("clearChat")
  record ClearChat() implements ClientMessage {}

  @JsonTypeName("chat")
  record Say(String text) implements ClientMessage {
    public static final int MAX_CHARACTERS = 500;
  }

  @JsonTypeName("addBot")
  record AddBot(int level) implements ClientMessage {}

  @JsonTypeName("ping")
  record Ping(Number at) implements ClientMessage {}
}
