import { keyFor } from "../../model/preferences/keyBindings";
import { preferences } from "../../model/preferences/preferences";
import { Choose } from "./fields";
import { KeysField } from "./KeysField";

export function ControlsSection() {
  const slideKey = keyFor(preferences.keys.value, "slide") ?? "a key of your choice";
  return (
    <section class="stack">
      <h3>Controls</h3>
      <Choose
        name="touch"
        label="Touch"
        options={{ swipe: "Tap and swipe", press: "Instant tap" }}
        hints={{
          swipe: "Tap a tile, swipe anywhere, or drag the gap.",
          press: "Tiles move as your finger lands, and the gap follows it. No swipes.",
        }}
      />
      <Choose
        name="mouse"
        label="Mouse or pen"
        options={{ click: "Click", hover: "Hover" }}
        hints={{
          click: "Click a tile in line with the gap, or drag the gap.",
          hover: "The gap follows the pointer. Hold Ctrl to pass over.",
        }}
      />
      <Choose
        name="keysMove"
        label="Keys move"
        options={{ tile: "A tile", gap: "The gap", cursor: "A cursor" }}
        hints={{
          tile: "Left slides a tile left. You can also type a tile's number.",
          gap: "Left moves the gap left. You can also type a tile's number.",
          cursor: `The cursor wraps around the edges, and ${slideKey} slides the tiles at it.`,
        }}
      />
      <details>
        <summary>Change keys</summary>
        <KeysField />
      </details>
    </section>
  );
}
