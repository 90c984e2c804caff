import { signal } from "@preact/signals";

export interface StoredOptions<T> {
  readonly key: string;
  /** Raise it when the shape changes, and teach `revive` the older one. */
  readonly version: number;
  /** "local", the default, is shared by all tabs; "session" belongs to this tab. */
  readonly area?: "local" | "session";
  readonly fallback: T;
  /** Turns saved data of this or an earlier version into a value; undefined if it is damaged. */
  revive(data: unknown, version: number): T | undefined;
}

export interface Stored<T> {
  /** Reactive, and follows changes made in other tabs. */
  readonly value: T;
  peek(): T;
  /** False if the value could not be saved, and so lasts only as long as the page. */
  set(value: T): boolean;
  update(change: (value: T) => T): boolean;
  clear(): void;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * A value kept in browser storage. It stays in memory if storage is blocked or full. An entry
 * written by a newer release is never overwritten.
 */
export function stored<T>(options: StoredOptions<T>): Stored<T> {
  const key = `fifteen.${options.key}`;
  // Where storage is blocked, merely naming it throws.
  const area = () => (options.area === "session" ? sessionStorage : localStorage);

  function readEntry(): { version: number; data: unknown } | undefined {
    const entry: unknown = attempt(() => JSON.parse(area().getItem(key) ?? "null"));
    return isRecord(entry) && typeof entry.version === "number"
      ? { version: entry.version, data: entry.data }
      : undefined;
  }

  function load(): T {
    const entry = readEntry();
    if (!entry || entry.version > options.version) return options.fallback;
    return attempt(() => options.revive(entry.data, entry.version)) ?? options.fallback;
  }

  const isNewer = () => (readEntry()?.version ?? 0) > options.version;

  function save(data: T): boolean {
    if (isNewer()) return false;
    try {
      area().setItem(key, JSON.stringify({ version: options.version, data }));
      return true;
    } catch {
      return false;
    }
  }

  const current = signal(load());
  globalThis.addEventListener?.("storage", (event) => {
    const ours = event.key === key || event.key === null;
    if (ours && event.storageArea === attempt(area)) current.value = load();
  });

  function set(value: T): boolean {
    const saved = save(value);
    current.value = value;
    return saved;
  }

  return {
    get value() {
      return current.value;
    },
    peek: () => current.peek(),
    set,
    update: (change) => set(change(current.peek())),
    clear() {
      if (!isNewer()) attempt(() => area().removeItem(key));
      current.value = options.fallback;
    },
  };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
