package fifteen.protocol.reason;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Each sentence that a client can be sent, under a name that stays, so that it can be said in any
 * language. A blank takes a number or someone's own text, and never words that need translating.
 */
public enum Reason {
  // Messages and requests that a program got wrong
  NOT_JSON("This is not one JSON object, in UTF-8, with each key once."),
  NOT_AN_OBJECT("\"{key}\" must be an object."),
  NOT_TEXT("\"{key}\" must be text."),
  NOT_A_FLAG("\"{key}\" must be true or false."),
  NOT_A_NUMBER("\"{key}\" must be a number."),
  OUT_OF_RANGE("\"{key}\" must be a whole number from {min} to {max}."),
  NOT_A_CHOICE("\"{key}\" must be one of {choices}."),
  BAD_BATCH("\"steps\" must be 1 to 1,000 steps."),
  BAD_CHAT("\"text\" must be 1 to 500 characters."),
  BAD_DATE("\"date\" must be written like 2026-01-31."),
  BAD_CURSOR("\"before\" must be the \"next\" of an earlier page."),
  NO_SUCH_TYPE("There is no message of type \"{type}\"."),
  NO_SUCH_SETTING("There is no setting called \"{key}\"."),
  UNREADABLE_ANSWER("The server sent a message that cannot be read."),
  NOT_A_TEXT_FRAME("Send messages as text frames."),
  JOINED_ALREADY("This socket has joined already."),
  JOIN_FIRST("Join the room first."),
  JOIN_TOO_LATE("Join within ten seconds of connecting."),
  MALFORMED_REQUEST("The request is malformed."),
  BODY_TOO_LARGE("A request's body is at most 16 KiB."),
  HEADERS_TOO_LARGE("A request's address and headers are at most 8 KiB."),
  WEBSOCKET_VERSION("This server speaks only WebSocket version 13."),
  WEBSOCKET_ONLY(
      "This address takes only WebSocket connections. A proxy in front of the server must use HTTP/1.1 and pass on the Upgrade and Connection headers."),
  NO_SUCH_FILE("There is no such file. Reload the page."),
  NOTHING_HERE("There is nothing at this address."),

  // Boards, steps and seeds
  BOARD_TOO_LONG("This is too long to be a board."),
  BOARD_EMPTY("The board is empty. Write one like 1 2 3/4 5 6/7 0 8."),
  SIZE_DISAGREES("The board says {stated}, but its rows make it {size}."),
  NOT_A_TILE("The board holds \"{text}\", which is not a tile. Use numbers, and 0 for the gap."),
  ROW_SHORT("Row {row} of the board is short: it has {cells} of {width} cells."),
  ROW_LONG("Row {row} of the board is long: it has {cells} of {width} cells."),
  NOT_SQUARE(
      "{cells} cells make no square board. Split the rows with /, or put the size first, like 3x2:"),
  WRONG_CELL_COUNT("A {size} board has {expected} cells, not {cells}."),
  NO_SUCH_TILE("A {size} board has no tile {tile}: its tiles are 1 to {max}."),
  TILE_DOUBLED("On this board tile {doubled} is doubled and tile {missing} is missing."),
  GAP_DOUBLED("On this board the gap is doubled and tile {missing} is missing."),
  GAP_MISSING("On this board tile {doubled} is doubled and the gap is missing."),
  UNSOLVABLE("This board is unsolvable. Swap tiles {first} and {second} to mend it."),
  NEEDS_GAP_FIRST(
      "This board is unsolvable. Swap tiles {first} and {second} to mend it. It would be solvable if the goal had the gap first."),
  SCRAMBLE_OFF_BOARD("Step {step} of the scramble does not fit a {size} board."),
  BAD_SIDE("Each side of a board is 2 to 20 cells, not {size}."),
  NOT_A_SIZE("\"{text}\" is not a size. Write one like 4x4."),
  NOT_A_STEP("\"{text}\" is not a step. Use U, D, L or R."),
  ZERO_REPEAT("\"{text}\" repeats a step no times."),
  TOO_MANY_STEPS("That is more than 100,000 steps."),
  BAD_SEED("A seed is 1 to 64 characters."),

  // Settings
  FORMAT_NEEDS_SEED("A marathon or relay format needs a random or walk deal."),
  SERIES_NEEDS_ONE_WIN("A series needs winsNeeded to be 1."),
  TEAMS_NEED_POINTS("\"teams\" must be 0, or 2 to 4 with a series of points."),
  GOAL_NEEDS_LIMIT("The goal of fewest moves needs a time limit: set timeLimitSeconds."),
  CUSTOM_NEEDS_BOARD("The custom deal needs a board."),
  BOARD_NEEDS_CUSTOM("A board goes only with the custom deal. Leave out one of the two."),
  BOARD_WON("That board is already won."),
  BOARD_SETS_SIZE(
      "The custom board sets the width and height, to {size}. Choose another deal to change them."),
  TOO_LONG_FOR_BOTS(
      "That width, height and count are too much for this many bots. Remove some first."),
  HANDICAP_TOO_LONG_FOR_BOTS("That is too many boards for this many bots. Remove some first."),
  NO_MORE_BOTS("A race this long cannot take another bot."),
  HANDICAP_NEEDS_SINGLE("Handicaps need the single format and a random or walk deal."),
  HANDICAP_NEEDS_TIMES("Race this board once first, so that there are times to go by."),
  HANDICAP_NEEDS_RACER("Only a person or a bot in the room can be given a handicap."),
  NO_SUCH_TEAM("This room has no team {team}."),
  TEAM_NEEDS_PLAYER("Only a player in the room can be in a team."),

  // Joining a room
  NAME_MISSING("A player needs a name."),
  NAME_HAS_CONTROLS("A name cannot hold control or direction characters."),
  NAME_INVISIBLE("Type a name that others can see."),
  NAME_TOO_LONG("A name is at most 24 characters."),
  NO_SUCH_ROOM("There is no room with that code. Check it, or start a new room."),
  ROOM_HAS_PASSWORD("This room has a password."),
  WRONG_ROOM_PASSWORD("That is not this room's password."),
  ROOM_PASSWORD_CHANGED("This room's password has changed."),
  ROOM_CLOSED("The host has closed this room to newcomers."),
  ROOM_FULL("This room is full. You can still watch without a name."),
  SEATS_TAKEN("Every player's seat is taken. You can still watch."),
  SEAT_GONE("Your seat in this room is gone. Join again."),
  REMOVED_FROM_ROOM("You were removed from this room, and cannot come back."),
  WATCH_KEY_ONLY("A watch key only lets you watch, without a name."),

  // In a room
  ONLY_HOST("Only the host can do that."),
  ONLY_WATCHING("You are only watching. Join with a name to take part."),
  SPECTATOR_READY("Spectators need not get ready. Take a player's seat first."),
  NOT_RACING("You are not racing in that race."),
  RACE_UNDER_WAY("That has to wait until the race is over."),
  NO_RACE_TO_STOP("There is no race to stop."),
  NO_PLAYERS("A race needs at least one connected player."),
  CHAT_OFF("Only the host can write in this room's chat."),
  HOST_NOT_CONNECTED("Only a person who is connected can host."),
  REMOVING_SELF("You cannot remove yourself. Leave instead."),
  ONLY_STANDING_IN("You are standing in for the owner, so you can remove but not block."),
  MEMBER_GONE("They are no longer in the room."),
  ROOM_IS_THEIRS("This room is theirs, so you cannot do that to them."),

  // Notices
  TURNED_AWAY("Someone could not join, because every player's seat is taken."),
  NOT_KEPT("The server cannot write to its disk. You can race on, but this race may not be kept."),
  SLOW_DISK("The server is waiting for its disk. The room goes on when it answers."),

  // Records and the solver
  NO_SUCH_RACE("There is no such race. It may not have ended yet, or may have been deleted."),
  NO_SUCH_RACER("There is no such race, or it has no racer with that id."),
  DAMAGED_RECORD("The record of this race is damaged, and cannot be read."),
  BOARD_IN_RACE("That board is being raced. Ask again when the race ends."),

  // Passwords and keys
  SERVER_HAS_PASSWORD("This server has a password. Log in first."),
  WRONG_SERVER_PASSWORD("That is not this server's password."),
  ONLY_OPERATOR("This is for the operator. Log in first."),
  WRONG_OPERATOR_PASSWORD("That is not the operator's password."),
  UNKNOWN_ORIGIN(
      "The server does not know this address as its own. Its operator can set FIFTEEN_PUBLIC_URL."),
  UNKNOWN_KEY("This needs a key that the server knows. Give a name, or open your private link."),
  KEY_STOPPED("This key has stopped working."),

  // Clubs
  NO_SUCH_CLUB("There is no such club. It may have been deleted."),
  NO_SUCH_CLUB_MEMBER("The club has no such member."),
  NO_SUCH_CLUB_RACE("The club has no such race."),
  CLUB_NAME_MISSING("A club needs a \"name\"."),
  NOT_A_TIME_ZONE("\"{text}\" is not a time zone. Write one like Europe/Paris."),
  CLUB_CLOSED("This club is closed to all but its members."),
  CLUB_FULL("This club is full. It has {max} members."),
  IN_TOO_MANY_CLUBS("You are in {max} clubs. Leave one first."),
  TOO_MANY_BLOCKED("The club has blocked {max} people. Lift a block first."),
  REMOVED_FROM_CLUB("You were removed from this club."),
  ONLY_CLUB_OWNER("Only the club's owner can do that."),
  ONLY_CLUB_ADMINS("Only the club's owner and admins can do that."),
  ONLY_CLUB_MEMBERS("Only the club's members can do that."),
  OUTRANKED("Only the owner can remove an admin, and nobody can remove the owner."),
  OWNS_CLUB("You own the club {club}. Hand it over or delete it first."),
  ROOM_HAS_CLUB("This room already belongs to a club."),
  CLUB_NEEDS_HOST("Only its host can make a room a club."),

  // The daily board
  DAILY_PLAYED_TODAY("You have had your try at today's board. Come back tomorrow."),
  DAILY_PLAYED("You have had your try at this board."),
  DAILY_IS_PRIVATE("This is one member's try at the daily board."),
  DAILY_IS_FIXED("The daily board is raced alone, with the same settings for all."),
  DAILY_HIDDEN(
      "This is a club's board of the day. Until the day is over, only those who have played it can see it."),
  DAILY_GHOSTS_HIDDEN(
      "This is a club's board of the day. Its ghosts can be raced once the day is over."),
  DAY_OVER("That day is over. The club's page has the new board."),
  DAY_TO_COME("That day has not come. Today is {today}."),

  // An address's limits
  TOO_MANY_REQUESTS("Too many requests at once from your network. Try again in a minute."),
  TOO_MANY_DOWNLOADS("Too many downloads at once from your network. Try again in a minute."),
  TOO_MANY_NEW_CONNECTIONS("Too many new connections from your network. Try again in a minute."),
  TOO_MANY_NEW_ROOMS("Too many new rooms from your network. Try again in a minute."),
  TOO_MANY_NEW_CLUBS("Too many new clubs from your network. Try again in a minute."),
  TOO_MANY_NEW_PEOPLE("Too many new people from your network. Try again in a minute."),
  TOO_MANY_CLUB_CHANGES("Too many changes to clubs from your network. Try again in a minute."),
  TOO_MANY_PERSON_CHANGES(
      "Too many changes of name or key from your network. Try again in a minute."),
  TOO_MANY_FORGOTTEN("Too many requests to be forgotten from your network. Try again in a minute."),
  TOO_MANY_WRONG_PASSWORDS("Too many wrong passwords from your network. Try again in a minute."),
  TOO_MANY_WRONG_CODES(
      "Too many wrong codes or passwords from your network. Try again in a minute."),
  TOO_MANY_UNKNOWN_KEYS("Too many unknown keys from your network. Try again in a minute."),
  TOO_MANY_PREVIEWS("Too many previews from your network. Try again in a minute."),
  TOO_MANY_HINTS("Too many hints from your network. Try again in a minute."),
  TOO_MANY_HINTS_WAITING("Too many hints from your network are waiting. Try again shortly."),
  TOO_MANY_REVIEWS_WAITING("Too many reviews from your network are waiting. Try again shortly."),
  TOO_MANY_JOINS("Too many joins to this large room from your network. Try again in a moment."),
  TOO_MANY_MESSAGES(
      "Too many messages. The limit is 200 a second, and less while your network sends a flood."),
  TOO_MANY_CONNECTIONS("Too many connections from your network. Close a tab and try again."),
  TOO_MANY_OPEN_ROOMS("Your network has too many rooms open. Use one of them, or try again later."),
  TOO_MANY_STORED_RACES(
      "Your network has stored as many races as it may for now. Try again later."),
  ROOM_BUSY("That is a lot at once for this room. Try again in a moment."),

  // The server's own trouble
  SERVER_FULL("The server is full. Try again in a few minutes."),
  NO_MORE_ROOMS("The server cannot take another room just now. Try again in a few minutes."),
  NO_MEMORY_FOR_ROOM(
      "The server has no memory to spare for another room just now. Try again in a few minutes."),
  NO_MEMORY_FOR_MEMBER(
      "The server has no memory to spare for another member of this room just now. Try again in a few minutes."),
  NO_MEMORY_FOR_RACE(
      "The server has no memory to spare for this race just now. Try again in a few minutes."),
  NO_MEMORY_FOR_GHOSTS(
      "The server has no memory to spare for ghosts with so many steps just now. Try again in a few minutes."),
  NO_MEMORY_FOR_STEPS("The server has no memory to spare for more steps in this race just now."),
  CHAT_BUSY("The server is too busy for chat just now."),
  SOLVER_BUSY("The solver is busy. Try again shortly."),
  DOWNLOADS_BUSY("The server is busy with downloads. Try again in a minute."),
  STORE_FAILED("The server cannot read its records or write to its disk just now."),
  DATABASE_AWAY(
      "The database cannot be reached just now. Your race is kept, and goes on when it is back."),
  ROOM_MOVING("This room is moving to another server. Try again in a moment."),
  SERVER_FAULT("Something went wrong on the server. Try again."),

  /** A sentence with no name of its own, and how a reason from a later release is read. */
  @JsonEnumDefaultValue
  OTHER("That cannot be done.");

  private static final Pattern BLANK = Pattern.compile("\\{(\\w+)}");

  private final String english;

  Reason(String english) {
    this.english = english;
  }

  /** The names of the sentence's blanks, in their order. */
  public List<String> blanks() {
    return BLANK.matcher(english).results().map(blank -> blank.group(1)).toList();
  }

  /** Names one value for each blank. Whatever is not a number goes as its text. */
  public Map<String, Object> fill(Object... values) {
    List<String> blanks = blanks();
    if (values.length != blanks.size()) {
      throw new IllegalArgumentException(this + " needs values for " + blanks);
    }
    var named = new LinkedHashMap<String, Object>();
    for (int i = 0; i < values.length; i++) {
      named.put(blanks.get(i), values[i] instanceof Number ? values[i] : values[i].toString());
    }
    return Collections.unmodifiableMap(named);
  }

  public String inEnglish(Map<String, Object> values) {
    return BLANK
        .matcher(english)
        .replaceAll(blank -> Matcher.quoteReplacement(String.valueOf(values.get(blank.group(1)))));
  }
}
