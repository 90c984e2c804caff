// The part of the socket protocol that the driver uses. The peers carry the same fields on their own wires.

export interface Join {
  type: "join";
  role?: "spectator";
  name?: string;
  token?: string;
}

export type ClientMessage =
  | Join
  | { type: "move"; race: string; seq: number; steps: string }
  | { type: "settings"; settings: object }
  | { type: "start" | "stop" | "leave" };

export interface Welcome {
  type: "welcome";
  you?: string;
  token?: string;
  race?: { id: string; over: boolean; players: { id: string; seq: number; place?: number }[] };
}

export interface Progress {
  type: "progress";
  race: string;
  players: { id: string; seq: number; steps: string }[];
}

export interface RoomState {
  club?: string;
  settings: { lagCreditMs: number };
  members: { person?: string; pingMs?: number }[];
}

export type ServerMessage =
  | Welcome
  | Progress
  | { type: "room"; room: RoomState }
  | { type: "go"; race: string; players: string[] }
  | { type: "finished"; race: string; player: string; place: number }
  | { type: "results"; race: string; winner?: string }
  | { type: "rejected"; reason: string }
  | { type: "error"; code: string; message: string };
