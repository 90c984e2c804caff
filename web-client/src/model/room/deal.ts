import type { Settings } from "../net/wire";

export const isSeeded = ({ deal }: Settings) => deal === "random" || deal === "walk";
