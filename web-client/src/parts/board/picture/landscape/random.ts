/** Seeded random numbers for pictures. Deals do not use it, so a simple generator will do. */
export class SeededRandom {
  private state = 0;

  constructor(seed: string) {
    for (const character of seed) {
      this.state ^= character.codePointAt(0) ?? 0;
      this.state = this.next() * 2 ** 32;
    }
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.next();
  }

  chance(odds: number): boolean {
    return this.next() < odds;
  }

  pick<T>(options: readonly [T, ...T[]]): T {
    return options[Math.floor(this.next() * options.length)] ?? options[0];
  }

  private next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
}
