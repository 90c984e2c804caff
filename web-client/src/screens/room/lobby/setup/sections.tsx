import { DEFAULT_SETTINGS } from "../../../../model/net/wire";
import { writeSize } from "../../../../model/puzzle/sizeReader";
import { isSeeded } from "../../../../model/room/deal";
import { DEALS } from "../../../../model/settings";
import { FormatPicker, SideSteppers } from "../../../../parts/FormatPicker";
import { Choice } from "../../../../ui/Choice";
import { Field, Select, TextField } from "../../../../ui/Field";
import { t } from "../../../../ui/i18n";
import { Toggle } from "../../../../ui/Toggle";
import { EVENINGS, eveningOf, GAMES, gameOf } from "./choices";
import { type Editing, NumberSetting, Ways } from "./fields";
import type { DraftError } from "./settingsDraft";

const ROOM_DEALS = [...DEALS, ["custom", t("A board of my own")]] as const;
const TEAMS = [0, 2, 3, 4].map(
  (count) => [count, String(count || t({ message: "None", context: "no teams" }))] as const,
);

export function BoardSection(editing: Editing) {
  const { before, draft, error, edit } = editing;
  const errorAt = (field: DraftError["field"]) =>
    error?.field === field ? error.message : undefined;
  return (
    <>
      <FormatPicker value={draft} onEdit={edit} />
      <details
        class="collapsible"
        open={before.deal !== "random" || before.width !== before.height}
      >
        <summary>{t("Other sizes and shuffles")}</summary>
        <div class="stack">
          {draft.deal !== "custom" && <SideSteppers value={draft} onEdit={edit} />}
          <Select
            label={t({ message: "Shuffle", comment: "Field: how the tiles are shuffled" })}
            value={draft.deal}
            options={ROOM_DEALS}
            onValue={(deal) => edit({ deal })}
          />
          {draft.deal === "walk" && <NumberSetting name="depth" {...editing} />}
          {draft.deal === "custom" && (
            <Field
              label={t("Board")}
              hint={t("Row by row, such as {board}, or a {size} scramble, such as {steps}", {
                board: "1 2 3/4 5 6/0 7 8",
                size: writeSize(draft),
                steps: "D R U",
              })}
              error={errorAt("board")}
            >
              {(control) => (
                <textarea
                  {...control}
                  dir="ltr"
                  rows={2}
                  spellcheck={false}
                  value={draft.board}
                  onInput={(event) => edit({ board: event.currentTarget.value })}
                />
              )}
            </Field>
          )}
          {isSeeded(draft) && (
            <TextField
              label={t({ message: "Seed", comment: "A word that fixes the shuffle" })}
              hint={t("Optional. The same word gives the same shuffle.")}
              error={errorAt("seed")}
              value={draft.seed}
              onValue={(seed) => edit({ seed })}
              input={{ autocomplete: "off", spellcheck: false }}
            />
          )}
        </div>
      </details>
    </>
  );
}

export function GameSection(editing: Editing) {
  const { draft, edit } = editing;
  return (
    <>
      <Ways label={t("Game")} ways={GAMES} chosen={gameOf(draft)} edit={edit} />
      {draft.goal === "moves" && <NumberSetting name="timeLimitSeconds" {...editing} />}
    </>
  );
}

export function EveningSection(editing: Editing) {
  const { draft, edit } = editing;
  return (
    <>
      <Ways label={t("Evening")} ways={EVENINGS} chosen={eveningOf(draft)} edit={edit} />
      {draft.winsNeeded > 1 && <NumberSetting name="winsNeeded" {...editing} />}
      {draft.series !== "none" && <NumberSetting name="rounds" {...editing} />}
      {draft.series === "points" && (
        <Choice
          label={t("Teams")}
          options={TEAMS}
          value={draft.teams}
          onValue={(teams) => edit({ teams })}
        />
      )}
    </>
  );
}

export function MoreSection(editing: Editing) {
  const { before, draft, edit } = editing;
  return (
    <>
      <div class="stepper-pairs">
        <NumberSetting name="countdownSeconds" {...editing} />
        <NumberSetting name="timeLimitSeconds" {...editing} />
        {draft.goal === "time" && <NumberSetting name="graceSeconds" {...editing} />}
        <NumberSetting name="maxPlayers" {...editing} />
      </div>
      <Toggle
        label={t("Make up for slow connections")}
        value={draft.lagCreditMs > 0}
        onValue={(on) =>
          edit({ lagCreditMs: on ? before.lagCreditMs || DEFAULT_SETTINGS.lagCreditMs : 0 })
        }
      />
      <Toggle
        label={t("Ask for a password")}
        value={draft.password !== undefined}
        onValue={(on) => edit({ password: on ? "" : undefined })}
      />
      {draft.password !== undefined && (
        <TextField
          label={t("Room password")}
          hint={
            before.password === undefined ? undefined : t("Leave it empty to keep the present one.")
          }
          value={draft.password}
          onValue={(password) => edit({ password })}
          input={{ autocomplete: "off", required: before.password === undefined }}
        />
      )}
    </>
  );
}
