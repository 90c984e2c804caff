// Made from the records in protocol/ by WireTypesTest. Do not edit.

export interface AddBot {
  type: "addBot";
  level: number;
}

export interface Advance {
  id: string;
  seq: number;
  steps: string;
}

export interface ChangeRole {
  type: "role";
  role: Role;
}

export interface ChangeSettings {
  type: "settings";
  settings: SettingsChange;
}

export interface ChangeTeam {
  type: "team";
  id: string;
  team: number;
}

export interface Chat {
  type: "chat";
  from: string;
  name: string;
  text: string;
}

export interface ChatCleared {
  type: "chatCleared";
}

export interface ClearChat {
  type: "clearChat";
}

export type ClientMessage =
  | AddBot
  | ChangeRole
  | ChangeSettings
  | ChangeTeam
  | ClearChat
  | EvenOut
  | Forfeit
  | HandOver
  | Join
  | Kick
  | Leave
  | Move
  | Ping
  | Ready
  | Rename
  | Say
  | SetHandicap
  | Start
  | Stop;

export interface Countdown {
  type: "countdown";
  ms: number;
}

export type Deal =
  | "random"
  | "walk"
  | "classic"
  | "custom";

export type ErrorCode =
  | "bad_message"
  | "not_joined"
  | "no_such_room"
  | "room_full"
  | "wrong_password"
  | "bad_name"
  | "unknown_token"
  | "not_host"
  | "not_member"
  | "wrong_phase"
  | "bad_settings"
  | "not_racing"
  | "rate_limited"
  | "server_full"
  | "no_such_race"
  | "bad_board"
  | "in_race"
  | "unauthorized"
  | "bad_origin"
  | "too_large"
  | "not_found"
  | "upgrade_required"
  | "unknown_key"
  | "owns_club"
  | "not_allowed"
  | "no_such_club"
  | "blocked"
  | "already_played"
  | "room_closed"
  | "chat_off"
  | "other"
  | "damaged_record"
  | "unavailable";

export interface EvenOut {
  type: "evenOut";
}

export interface Failure {
  type: "error";
  code: ErrorCode;
  message: string;
  reason?: Reason;
  values?: Record<string, string | number>;
}

export interface Finished {
  type: "finished";
  race: string;
  player: string;
  place: number;
  timeMs: number;
  lagMs?: number;
}

export interface Forfeit {
  type: "forfeit";
}

export interface Forfeited {
  type: "forfeited";
  race: string;
  player: string;
}

export type Format =
  | "single"
  | "marathon"
  | "relay";

export interface Go {
  type: "go";
  race: string;
  seed: string;
  boards: string[];
  players: string[];
  handicaps?: RacerHandicap[];
  elapsedMs?: number;
}

export type Goal =
  | "time"
  | "moves";

export interface HandOver {
  type: "host";
  id: string;
}

export interface Handicap {
  boards: number;
  delayMs: number;
}

export interface Join {
  type: "join";
  name?: string;
  role?: Role;
  password?: string;
  token?: string;
  guest?: boolean;
}

export interface Kick {
  type: "kick";
  id: string;
  block?: boolean;
}

export interface Leave {
  type: "leave";
}

export interface MemberView {
  id: string;
  name: string;
  role: Role;
  ready: boolean;
  connected: boolean;
  wins: number;
  bot: boolean;
  ghost: boolean;
  level?: number;
  pingMs?: number;
  person?: string;
  team?: number;
  handicap?: Handicap;
}

export interface Move {
  type: "move";
  race: string;
  seq: number;
  steps: string;
  at?: number;
}

export interface Notice {
  type: "notice";
  code: string;
  message: string;
  reason?: Reason;
  values?: Record<string, string | number>;
}

export interface PastRace {
  id: string;
  number: number;
  winner?: string;
  ghost: boolean;
  timeMs?: number;
}

export type Phase =
  | "lobby"
  | "countdown"
  | "racing";

export interface Ping {
  type: "ping";
  at: number;
}

export interface Pong {
  type: "pong";
  at: number;
  elapsedMs?: number;
}

export interface Progress {
  type: "progress";
  race: string;
  players: Advance[];
}

export interface RaceRecord {
  version: number;
  id: string;
  startedAt: string;
  seed: string;
  settings: Settings;
  boards: string[];
  interrupted: boolean;
  players: RecordedRacer[];
}

export interface RaceView {
  id: string;
  seed: string;
  boards: string[];
  elapsedMs: number;
  over: boolean;
  players: RacerView[];
  champion?: string;
  interrupted: boolean;
}

export interface RacerHandicap {
  id: string;
  boards: number;
  delayMs: number;
}

export interface RacerView {
  id: string;
  name: string;
  status: Status;
  seq: number;
  stage: number;
  board: string;
  place?: number;
  timeMs?: number;
  splits: number[];
  bot: boolean;
  ghost: boolean;
  lagMs?: number;
  handicap?: Handicap;
}

export interface Ready {
  type: "ready";
  ready: boolean;
}

export interface Blanks {
  not_json: never;
  not_an_object: "key";
  not_text: "key";
  not_a_flag: "key";
  not_a_number: "key";
  out_of_range: "key" | "min" | "max";
  not_a_choice: "key" | "choices";
  bad_batch: never;
  bad_chat: never;
  bad_date: never;
  bad_cursor: never;
  no_such_type: "type";
  no_such_setting: "key";
  unreadable_answer: never;
  not_a_text_frame: never;
  joined_already: never;
  join_first: never;
  join_too_late: never;
  malformed_request: never;
  body_too_large: never;
  headers_too_large: never;
  websocket_version: never;
  websocket_only: never;
  no_such_file: never;
  nothing_here: never;
  board_too_long: never;
  board_empty: never;
  size_disagrees: "stated" | "size";
  not_a_tile: "text";
  row_short: "row" | "cells" | "width";
  row_long: "row" | "cells" | "width";
  not_square: "cells";
  wrong_cell_count: "size" | "expected" | "cells";
  no_such_tile: "size" | "tile" | "max";
  tile_doubled: "doubled" | "missing";
  gap_doubled: "missing";
  gap_missing: "doubled";
  unsolvable: "first" | "second";
  needs_gap_first: "first" | "second";
  scramble_off_board: "step" | "size";
  bad_side: "size";
  not_a_size: "text";
  not_a_step: "text";
  zero_repeat: "text";
  too_many_steps: never;
  bad_seed: never;
  format_needs_seed: never;
  series_needs_one_win: never;
  teams_need_points: never;
  goal_needs_limit: never;
  custom_needs_board: never;
  board_needs_custom: never;
  board_won: never;
  board_sets_size: "size";
  too_long_for_bots: never;
  handicap_too_long_for_bots: never;
  no_more_bots: never;
  handicap_needs_single: never;
  handicap_needs_times: never;
  handicap_needs_racer: never;
  no_such_team: "team";
  team_needs_player: never;
  name_missing: never;
  name_has_controls: never;
  name_invisible: never;
  name_too_long: never;
  no_such_room: never;
  room_has_password: never;
  wrong_room_password: never;
  room_password_changed: never;
  room_closed: never;
  room_full: never;
  seats_taken: never;
  seat_gone: never;
  removed_from_room: never;
  watch_key_only: never;
  only_host: never;
  only_watching: never;
  spectator_ready: never;
  not_racing: never;
  race_under_way: never;
  no_race_to_stop: never;
  no_players: never;
  chat_off: never;
  host_not_connected: never;
  removing_self: never;
  only_standing_in: never;
  member_gone: never;
  room_is_theirs: never;
  turned_away: never;
  not_kept: never;
  slow_disk: never;
  no_such_race: never;
  no_such_racer: never;
  damaged_record: never;
  board_in_race: never;
  server_has_password: never;
  wrong_server_password: never;
  only_operator: never;
  wrong_operator_password: never;
  unknown_origin: never;
  unknown_key: never;
  key_stopped: never;
  no_such_club: never;
  no_such_club_member: never;
  no_such_club_race: never;
  club_name_missing: never;
  not_a_time_zone: "text";
  club_closed: never;
  club_full: "max";
  in_too_many_clubs: "max";
  too_many_blocked: "max";
  removed_from_club: never;
  only_club_owner: never;
  only_club_admins: never;
  only_club_members: never;
  outranked: never;
  owns_club: "club";
  room_has_club: never;
  club_needs_host: never;
  daily_played_today: never;
  daily_played: never;
  daily_is_private: never;
  daily_is_fixed: never;
  daily_hidden: never;
  daily_ghosts_hidden: never;
  day_over: never;
  day_to_come: "today";
  too_many_requests: never;
  too_many_downloads: never;
  too_many_new_connections: never;
  too_many_new_rooms: never;
  too_many_new_clubs: never;
  too_many_new_people: never;
  too_many_club_changes: never;
  too_many_person_changes: never;
  too_many_forgotten: never;
  too_many_wrong_passwords: never;
  too_many_wrong_codes: never;
  too_many_unknown_keys: never;
  too_many_previews: never;
  too_many_hints: never;
  too_many_hints_waiting: never;
  too_many_reviews_waiting: never;
  too_many_joins: never;
  too_many_messages: never;
  too_many_connections: never;
  too_many_open_rooms: never;
  too_many_stored_races: never;
  room_busy: never;
  server_full: never;
  no_more_rooms: never;
  no_memory_for_room: never;
  no_memory_for_member: never;
  no_memory_for_race: never;
  no_memory_for_ghosts: never;
  no_memory_for_steps: never;
  chat_busy: never;
  solver_busy: never;
  downloads_busy: never;
  store_failed: never;
  database_away: never;
  room_moving: never;
  server_fault: never;
  other: never;
}

export type Reason = keyof Blanks;

export interface RecordedRacer {
  id: string;
  name: string;
  status: Status;
  place?: number;
  timeMs?: number;
  steps: string;
  times: number[];
  bot: boolean;
  ghost: boolean;
  lagMs?: number;
  handicap?: Handicap;
}

export interface Rejected {
  type: "rejected";
  race: string;
  reason: Rejection;
  seq: number;
  stage: number;
  board: string;
}

export type Rejection =
  | "illegal_step"
  | "out_of_sync";

export interface Rename {
  type: "rename";
  id: string;
}

export interface Results {
  type: "results";
  race: string;
  winner?: string;
  players: Standing[];
  champion?: string;
  interrupted: boolean;
}

export interface Review {
  boards: Solution[];
}

export type Role =
  | "player"
  | "spectator";

export interface RoomChanged {
  type: "room";
  room: RoomView;
}

export interface RoomView {
  code: string;
  phase: Phase;
  host?: string;
  locked: boolean;
  chosenBoard: boolean;
  settings: Settings;
  spectators: number;
  members: MemberView[];
  played: number;
  races: PastRace[];
  owner?: string;
  club?: string;
  daily?: string;
  series?: SeriesView;
}

export interface Say {
  type: "chat";
  text: string;
}

export type SeriesKind =
  | "none"
  | "points"
  | "average"
  | "knockout";

export interface SeriesRow {
  id: string;
  name: string;
  score?: number;
  place?: number;
  out: boolean;
  previousPlace?: number;
  rounds: number[];
  team?: number;
  person?: string;
}

export interface SeriesView {
  round: number;
  over: boolean;
  table: SeriesRow[];
  teams: TeamScore[];
  races: string[];
}

export type ServerMessage =
  | Chat
  | ChatCleared
  | Countdown
  | Failure
  | Finished
  | Forfeited
  | Go
  | Notice
  | Pong
  | Progress
  | Rejected
  | Results
  | RoomChanged
  | WatchKey
  | Welcome;

export interface SetHandicap {
  type: "handicap";
  id: string;
  boards: number;
  delayMs: number;
}

export interface Settings {
  width: number;
  height: number;
  deal: Deal;
  depth: number;
  countdownSeconds: number;
  timeLimitSeconds: number;
  graceSeconds: number;
  maxPlayers: number;
  format: Format;
  count: number;
  winsNeeded: number;
  lagCreditMs: number;
  open: boolean;
  chat: boolean;
  generatedNames: boolean;
  series: SeriesKind;
  rounds: number;
  teams: number;
  goal: Goal;
  blind: boolean;
}

export interface SettingsChange {
  width?: number;
  height?: number;
  deal?: Deal;
  depth?: number;
  seed?: string;
  board?: string;
  countdownSeconds?: number;
  timeLimitSeconds?: number;
  graceSeconds?: number;
  maxPlayers?: number;
  password?: string;
  format?: Format;
  count?: number;
  winsNeeded?: number;
  lagCreditMs?: number;
  open?: boolean;
  chat?: boolean;
  generatedNames?: boolean;
  series?: SeriesKind;
  rounds?: number;
  teams?: number;
  goal?: Goal;
  blind?: boolean;
}

export interface Solution {
  length: number;
  optimal: boolean;
  steps: string;
}

export interface Standing {
  id: string;
  name: string;
  status: Status;
  place?: number;
  timeMs?: number;
  moves: number;
  splits: number[];
  bot: boolean;
  ghost: boolean;
  lagMs?: number;
  handicap?: Handicap;
}

export interface Start {
  type: "start";
}

export type Status =
  | "racing"
  | "finished"
  | "forfeit"
  | "unfinished";

export interface Stop {
  type: "stop";
}

export interface TeamScore {
  team: number;
  score: number;
  place: number;
}

export interface WatchKey {
  type: "watchKey";
  key: string;
}

export interface Welcome {
  type: "welcome";
  you?: string;
  token?: string;
  watchKey?: string;
  room: RoomView;
  race?: RaceView;
  chat?: Chat[];
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  width: 4,
  height: 4,
  deal: "random",
  depth: 20,
  countdownSeconds: 3,
  timeLimitSeconds: 0,
  graceSeconds: 120,
  maxPlayers: 16,
  format: "single",
  count: 3,
  winsNeeded: 1,
  lagCreditMs: 400,
  open: true,
  chat: true,
  generatedNames: false,
  series: "none",
  rounds: 5,
  teams: 0,
  goal: "time",
  blind: false,
};

export const SETTING_RANGES = {
  width: { min: 2, max: 20 },
  height: { min: 2, max: 20 },
  depth: { min: 1, max: 10000 },
  countdownSeconds: { min: 0, max: 10 },
  timeLimitSeconds: { min: 0, max: 7200 },
  graceSeconds: { min: 0, max: 3600 },
  maxPlayers: { min: 1, max: 100 },
  count: { min: 2, max: 50 },
  winsNeeded: { min: 1, max: 10 },
  lagCreditMs: { min: 0, max: 1000 },
  rounds: { min: 2, max: 20 },
  teams: { min: 0, max: 4 },
} as const;
