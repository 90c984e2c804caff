package fifteen.protocol.message;

import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;

/** Why a message or a request was refused. On the wire it is in lower case. */
public enum ErrorCode {
  BAD_MESSAGE,
  NOT_JOINED,
  NO_SUCH_ROOM,
  ROOM_FULL,
  WRONG_PASSWORD,
  BAD_NAME,
  UNKNOWN_TOKEN,
  NOT_HOST,
  NOT_MEMBER,
  WRONG_PHASE,
  BAD_SETTINGS,
  NOT_RACING,
  RATE_LIMITED,
  SERVER_FULL,
  NO_SUCH_RACE,
  BAD_BOARD,
  IN_RACE,
  UNAUTHORIZED,
  BAD_ORIGIN,
  TOO_LARGE,
  NOT_FOUND,
  UPGRADE_REQUIRED,
  UNKNOWN_KEY,
  OWNS_CLUB,
  NOT_ALLOWED,
  NO_SUCH_CLUB,
  BLOCKED,
  ALREADY_PLAYED,
  ROOM_CLOSED,
  CHAT_OFF,
  /** A fault of the server's own, and how a code from a later release is read. */
  @JsonEnumDefaultValue
  OTHER,
  DAMAGED_RECORD,
  /** The server cannot do it just now, and will soon. */
  UNAVAILABLE
}
