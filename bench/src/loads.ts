import type { Seating } from "./driver/driver.ts";

export interface RacingLoad extends Seating {
  rooms: number;
  /** For the ceiling. */
  warmupSeconds: number;
  /** After the steady window each room plays this many races to a finish. */
  races: number;
  /** How many racers finish each of those races, while the rest keep up the load. */
  finishers: number;
  /** Rooms begin each finish at a random moment within this time. */
  spreadSeconds: number;
}

// Rooms warms up for longer because a JIT has more to compile there: reading and checking are hot too.
export const ROOMS: RacingLoad = {
  rooms: 100,
  racers: 8,
  spectators: 2,
  warmupSeconds: 60,
  races: 1,
  finishers: 2,
  spreadSeconds: 2,
};

export const ARENA: RacingLoad = {
  rooms: 1,
  racers: 8,
  spectators: 2000,
  warmupSeconds: 30,
  races: 5,
  finishers: 7,
  spreadSeconds: 0,
};

export const IDLE = { rooms: 500, racers: 8, spectators: 2 };

export const LOAD_TITLES = { rooms: "Rooms", arena: "Arena", idle: "Idle" };

export type LoadName = keyof typeof LOAD_TITLES;

/** The same load with more or fewer rooms, or spectators if it is one room. */
export function scaled<Load extends Seating & { rooms: number }>(load: Load, scale: number): Load {
  return load.rooms === 1
    ? { ...load, spectators: Math.ceil(load.spectators * scale) }
    : { ...load, rooms: Math.ceil(load.rooms * scale) };
}

export const socketsOf = ({ rooms, racers, spectators }: RacingLoad): number =>
  rooms * (racers + spectators);
