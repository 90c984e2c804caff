import { sha256 } from "@noble/hashes/sha2.js";
import type { Size } from "./board";

const WORD_RANGE = 2 ** 32;

/**
 * The numbers behind a seeded deal, equal on every machine and in every release. The hash comes
 * from a library because pages on plain HTTP have no `crypto.subtle`.
 */
export class SeedStream {
  private readonly prefix: string;
  private blocks = 0;
  private block: DataView = new DataView(new ArrayBuffer(0));
  private offset = 0;

  constructor(seed: string, { width, height }: Size, stage: number) {
    this.prefix = `${seed}|${width}x${height}|${stage}|`;
  }

  /** Uniform from 0 to `bound` - 1: the words that would favour low results are passed over. */
  below(bound: number): number {
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.nextWord();
      if (word < limit) return word % bound;
    }
  }

  private nextWord(): number {
    if (this.offset === this.block.byteLength) {
      const digest = sha256(new TextEncoder().encode(this.prefix + this.blocks++));
      this.block = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
      this.offset = 0;
    }
    const word = this.block.getUint32(this.offset);
    this.offset += 4;
    return word;
  }
}
