// The parts of the protocol that the chaos run reads.

export interface Standing {
  id: string;
  place?: number;
  timeMs?: number;
}

export interface RoomView {
  phase: "lobby" | "countdown" | "racing";
  played: number;
  settings: { depth: number };
  members: { id: string; ready: boolean }[];
}

export interface RaceView {
  id: string;
  boards: string[];
  elapsedMs: number;
  over: boolean;
  players: (Standing & { seq: number })[];
}

export type Message =
  | { type: "welcome"; you: string; token: string; room: RoomView; race?: RaceView }
  | { type: "room"; room: RoomView }
  | { type: "go"; race: string; boards: string[]; players: string[] }
  | { type: "finished"; race: string; player: string; place: number; timeMs: number }
  | { type: "results"; race: string; winner?: string; players: Standing[] }
  | { type: "rejected"; race: string; reason: string }
  | { type: "error"; code: string };

export interface RaceRecord {
  id: string;
  interrupted: boolean;
  players: (Standing & { name: string })[];
}

export interface TableRow {
  name: string;
  races: number;
  wins: number;
}
