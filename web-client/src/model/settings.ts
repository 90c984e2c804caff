/** The formats and deals that both a room and practice offer, each with its label. */
export const FORMATS = [
  ["single", "One board"],
  ["marathon", "Marathon"],
  ["relay", "Relay"],
] as const;

export const DEALS = [
  ["random", "Fully shuffled"],
  ["walk", "Shuffled by a few moves"],
  ["classic", "Tiles reversed"],
] as const;
