import { join } from "node:path";
import peers from "../../peers/package.json";
import { PEERS, REPOSITORY } from "../paths.ts";
import { colyseusWire } from "../wire/colyseus.ts";
import { jsonWire } from "../wire/json.ts";
import { socketIoWire } from "../wire/socketio.ts";
import type { Wire } from "../wire/wire.ts";

export interface Contender {
  title: string;
  /** The pinned versions that it runs on. */
  versions?: string;
  command: string[];
  wire: Wire;
  /** It may use the driver's core too. */
  everyCore?: boolean;
}

const pinned = peers.dependencies;
const peer = (runtime: "bun" | "node", file: string) => [
  join(PEERS, "node_modules", ".bin", runtime),
  join(PEERS, file),
];

const fifteen = { title: "Fifteen Race", command: [join(REPOSITORY, "run")], wire: jsonWire };

const contenders = {
  fifteen,
  cores: { ...fifteen, title: "Fifteen Race on every core", everyCore: true },
  bun: { title: "Bun", versions: pinned.bun, command: peer("bun", "bun.ts"), wire: jsonWire },
  colyseus: {
    title: "Colyseus",
    versions: `${pinned["@colyseus/core"]} on Node ${pinned.node}`,
    command: peer("node", "colyseus.ts"),
    wire: colyseusWire,
  },
  socketio: {
    title: "Socket.IO",
    versions: `${pinned["socket.io"]} on Node ${pinned.node}`,
    command: peer("node", "socketio.ts"),
    wire: socketIoWire,
  },
};

export type ContenderName = keyof typeof contenders;

export const CONTENDERS: Record<ContenderName, Contender> = contenders;

export const isOurs = (name: ContenderName): boolean => name === "fifteen" || name === "cores";
