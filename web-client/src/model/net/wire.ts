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
  | "damaged_record";

export interface EvenOut {
  type: "evenOut";
}

export interface Failure {
  type: "error";
  code: ErrorCode;
  message: string;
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

export type Reason =
  | "illegal_step"
  | "out_of_sync";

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
  reason: Reason;
  seq: number;
  stage: number;
  board: string;
}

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
