import { t } from "../../ui/i18n";
import type { Blanks, Failure, Reason } from "./wire";

export type Sentences = {
  readonly [R in Reason]?: string | ((values: Record<Blanks[R], string | number>) => string);
};

/** What a failure and a notice share. */
export type Worded = Pick<Failure, "message" | "reason" | "values">;

export const TOO_MUCH = t("Too many requests from your network. Try again in a minute.");
export const DATABASE_AWAY = t(
  "The database cannot be reached just now. Your race is kept, and goes on when it is back.",
);
export const SERVER_FULL = t("The server is full. Try again in a few minutes.");
export const SERVER_BUSY = t("The server is too busy for that just now.");
const SETTINGS_CLASH = t("Those settings do not go together.");
const TOO_LONG_FOR_BOTS = t("That race is too long for this many bots. Remove some first.");
const NOT_A_PLAYER = t("They are not a player in this room.");
const NO_NAME = t("Type a name that others can see.");
const UNKNOWN_KEY = t(
  "This needs a key that the server knows. Give a name, or open your private link.",
);

/** What a room's socket can tell a page. The rest are in `requestReasons`. */
export const ROOM_REASONS = {
  bad_chat: t("A chat message is 1 to 500 characters."),
  format_needs_seed: SETTINGS_CLASH,
  series_needs_one_win: SETTINGS_CLASH,
  teams_need_points: SETTINGS_CLASH,
  goal_needs_limit: SETTINGS_CLASH,
  custom_needs_board: SETTINGS_CLASH,
  board_needs_custom: SETTINGS_CLASH,
  board_sets_size: SETTINGS_CLASH,
  too_long_for_bots: TOO_LONG_FOR_BOTS,
  handicap_too_long_for_bots: TOO_LONG_FOR_BOTS,
  no_more_bots: t("A race this long cannot take another bot."),
  handicap_needs_single: t(
    "Handicaps need “One board”, with “Fully shuffled” or “Shuffled by a few moves”.",
  ),
  handicap_needs_times: t("Race this board once first, so that there are times to go by."),
  no_such_team: ({ team }) => t("This room has no team {team}.", { team }),
  handicap_needs_racer: NOT_A_PLAYER,
  team_needs_player: NOT_A_PLAYER,
  name_missing: NO_NAME,
  name_has_controls: t("A name cannot hold control or direction characters."),
  name_invisible: NO_NAME,
  name_too_long: t("A name is at most 24 characters."),
  no_such_room: t("There is no room with that code. Check it, or start a new room."),
  room_has_password: t("This room has a password."),
  wrong_room_password: t("That is not this room’s password."),
  room_password_changed: t("This room’s password has changed."),
  room_closed: t("The host has closed this room to newcomers."),
  room_full: t("This room is full. You can still watch without a name."),
  seats_taken: t("Every player’s seat is taken. You can still watch."),
  seat_gone: t("Your seat in this room is gone. Join again."),
  removed_from_room: t("You were removed from this room, and cannot come back."),
  watch_key_only: t("A watch key only lets you watch, without a name."),
  only_host: t("Only the host can do that."),
  only_watching: t("You are only watching. Join with a name to take part."),
  spectator_ready: t("Spectators need not get ready. Take a player’s seat first."),
  race_under_way: t("That has to wait until the race is over."),
  no_race_to_stop: t("There is no race to stop."),
  no_players: t("A race needs at least one connected player."),
  chat_off: t("Only the host can write in this room’s chat."),
  host_not_connected: t("Only a person who is connected can host."),
  only_standing_in: t("You are standing in for the owner, so you can remove but not block."),
  member_gone: t("They are no longer in the room."),
  room_is_theirs: t("This room is theirs, so you cannot do that to them."),
  turned_away: t("Someone could not join, because every player’s seat is taken."),
  not_kept: t(
    "The server cannot write to its disk. You can race on, but this race may not be kept.",
  ),
  slow_disk: t("The server is waiting for its disk. The room goes on when it answers."),
  unknown_key: UNKNOWN_KEY,
  key_stopped: UNKNOWN_KEY,
  daily_played: t("You have had your try at this board."),
  daily_is_private: t("This is one member’s try at the daily board."),
  daily_is_fixed: t("The daily board is raced alone, with the same settings for all."),
  day_over: t("That day is over. The club’s page has the new board."),
  too_many_new_connections: TOO_MUCH,
  too_many_joins: TOO_MUCH,
  too_many_messages: TOO_MUCH,
  too_many_wrong_codes: t(
    "Too many wrong codes or passwords from your network. Try again in a minute.",
  ),
  too_many_connections: t("Too many connections from your network. Close a tab and try again."),
  too_many_open_rooms: t(
    "Your network has too many rooms open. Use one of them, or try again later.",
  ),
  too_many_stored_races: t(
    "Your network has stored as many races as it may for now. Try again later.",
  ),
  room_busy: t("That is a lot at once for this room. Try again in a moment."),
  server_full: SERVER_FULL,
  no_memory_for_member: SERVER_FULL,
  no_memory_for_race: SERVER_FULL,
  no_memory_for_steps: SERVER_BUSY,
  chat_busy: SERVER_BUSY,
  database_away: DATABASE_AWAY,
  room_moving: t("This room is moving to another server. Try again in a moment."),
} satisfies Sentences;

/** The server's sentence in the reader's language, or in its English if the reason is unknown. */
export function say({ message, reason, values = {} }: Worded, more?: Sentences): string {
  const sentences: Sentences = { ...ROOM_REASONS, ...more };
  const sentence = reason && sentences[reason];
  // The server fills every blank of the reason that it names.
  return typeof sentence === "function" ? sentence(values as never) : (sentence ?? message);
}
