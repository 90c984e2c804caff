import { keyFor } from "../../model/preferences/keyBindings";
import { preferences } from "../../model/preferences/preferences";
import { t } from "../../ui/i18n";
import { Choose } from "./fields";
import { KeysField } from "./KeysField";

export function ControlsSection() {
  const slideKey =
    keyFor(preferences.keys.value, "slide") ??
    t({ message: "a key of your choice", comment: "Fills {key} where no key is set" });
  return (
    <section class="stack">
      <h3>{t({ message: "Controls", comment: "Heading: ways to move tiles" })}</h3>
      <Choose
        name="touch"
        label={t({ message: "Touch", comment: "Heading: a touch screen" })}
        options={{ swipe: t("Tap and swipe"), press: t("Instant tap") }}
        hints={{
          swipe: t("Tap a tile, swipe anywhere, or drag the gap."),
          press: t("Tiles move as your finger lands, and the gap follows it. No swipes."),
        }}
      />
      <Choose
        name="mouse"
        label={t("Mouse or pen")}
        options={{
          click: t({
            message: "Click",
            comment: "A way to move tiles with the mouse, as is Hover",
          }),
          hover: t("Hover"),
        }}
        hints={{
          click: t("Click a tile in line with the gap, or drag the gap."),
          hover: t("The gap follows the pointer. Hold Ctrl to pass over."),
        }}
      />
      <Choose
        name="keysMove"
        label={t({
          message: "Keys move",
          comment: "Heading, followed by: A tile, The gap, A cursor",
        })}
        options={{ tile: t("A tile"), gap: t("The gap"), cursor: t("A cursor") }}
        hints={{
          tile: t("Left slides a tile left. You can also type a tile's number."),
          gap: t("Left moves the gap left. You can also type a tile's number."),
          cursor: t("The cursor wraps around the edges, and {key} slides the tiles at it.", {
            key: slideKey,
          }),
        }}
      />
      <details>
        <summary>{t("Change keys")}</summary>
        <KeysField />
      </details>
    </section>
  );
}
