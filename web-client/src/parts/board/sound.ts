import { preferences } from "../../model/preferences/preferences";

interface Note {
  readonly wave: OscillatorType;
  readonly hertz: number;
  /** The pitch that it glides to. */
  readonly to?: number;
  readonly seconds: number;
  readonly volume: number;
  readonly delay?: number;
}

const chime = (hertz: number, delay: number, seconds: number): Note[] => [
  { wave: "sine", hertz, delay, seconds, volume: 0.16 },
  { wave: "sine", hertz: hertz * 2, delay, seconds: seconds / 2, volume: 0.04 },
];

const SOUNDS = {
  slide: [{ wave: "triangle", hertz: 760, to: 240, seconds: 0.05, volume: 0.14 }],
  illegal: [
    { wave: "square", hertz: 130, to: 110, seconds: 0.07, volume: 0.06 },
    { wave: "square", hertz: 104, to: 82, seconds: 0.11, volume: 0.06, delay: 0.075 },
  ],
  nextBoard: [...chime(784, 0, 0.2), ...chime(1047, 0.07, 0.3)],
  countdown: chime(587, 0, 0.25),
  go: [...chime(1175, 0, 0.6), ...chime(880, 0, 0.6)],
  win: [523, 659, 784, 1047].flatMap((hertz, i) => chime(hertz, i * 0.09, i === 3 ? 0.9 : 0.35)),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof SOUNDS;

/** The same sound played twice within this time is heard as one louder sound. */
const MIN_INTERVAL_MS = 22;

const lastPlayed = new Map<Sound, number>();
let audio: AudioContext | undefined;

/** Browsers start audio only within a gesture, and phones stop it again when a page is hidden. */
export function unlockSoundOnGesture(): void {
  for (const type of ["keydown", "mousedown", "pointerup", "touchend", "click"]) {
    addEventListener(type, unlock, { capture: true, passive: true });
  }
}

function unlock(): void {
  if (preferences.muted.peek() || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  // A refusal only means that this event was no gesture; the next one tries again.
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  if (audio?.state !== "running" || preferences.muted.peek()) return;
  const now = performance.now();
  if (now - (lastPlayed.get(sound) ?? -Infinity) < MIN_INTERVAL_MS) return;
  lastPlayed.set(sound, now);
  // Slides differ a little in pitch, as real tiles do, so that a fast run does not sound flat.
  const cents = sound === "slide" ? (Math.random() - 0.5) * 240 : 0;
  for (const note of SOUNDS[sound]) playNote(audio, note, cents);
}

function playNote(context: AudioContext, note: Note, detune: number): void {
  const start = context.currentTime + (note.delay ?? 0);
  const end = start + note.seconds;
  const voice = new OscillatorNode(context, { type: note.wave, frequency: note.hertz, detune });
  if (note.to) {
    voice.frequency.setValueAtTime(note.hertz, start).exponentialRampToValueAtTime(note.to, end);
  }
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.volume, start + 0.003)
    .exponentialRampToValueAtTime(0.0005, end);
  voice.connect(envelope).connect(context.destination);
  voice.start(start);
  voice.stop(end);
}
