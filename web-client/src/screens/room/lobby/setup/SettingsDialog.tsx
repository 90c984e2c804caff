import { useState } from "preact/hooks";
import type { RoomView } from "../../../../model/net/wire";
import { useRoom } from "../../../../parts/room/context";
import { Button } from "../../../../ui/Button";
import { Dialog } from "../../../../ui/Dialog";
import { Form } from "../../../../ui/Form";
import { t } from "../../../../ui/i18n";
import { BoardSection, EveningSection, GameSection, MoreSection } from "./sections";
import { changeBetween, type Draft, type DraftError, draftOf, withEdits } from "./settingsDraft";

const SECTIONS = {
  board: { title: t("The board"), Fields: BoardSection },
  game: { title: t("The game"), Fields: GameSection },
  evening: { title: t("The evening"), Fields: EveningSection },
  more: { title: t("More settings"), Fields: MoreSection },
};

export type Section = keyof typeof SECTIONS;

export function SettingsDialog({ section, onClose }: { section: Section; onClose: () => void }) {
  const { connection, state } = useRoom();
  const [before] = useState(() => draftOf(state.room.peek().settings, state.room.peek().locked));
  const [draft, setDraft] = useState(before);
  const [error, setError] = useState<DraftError>();
  const { title, Fields } = SECTIONS[section];
  const warning = warningFor(section, state.room.value, draft);

  function edit(edits: Partial<Draft>) {
    setDraft((old) => withEdits(old, edits));
    setError(undefined);
  }

  function save() {
    const outcome = changeBetween(before, draft);
    if ("error" in outcome) return setError(outcome.error);
    const unchanged = Object.keys(outcome.change).length === 0;
    if (unchanged || connection.ask({ type: "settings", settings: outcome.change })) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save}>
        <Fields {...{ before, draft, error, edit }} />
        {warning && <p class="error">{warning}</p>}
        <Button kind="main" type="submit">
          {t("Save")}
        </Button>
      </Form>
    </Dialog>
  );
}

/** What saving could lose. */
function warningFor(section: Section, { members, series, settings }: RoomView, draft: Draft) {
  if (section === "board" && members.some(({ ghost }) => ghost)) {
    return t("Another format, size or shuffle sends the ghosts away.");
  }
  if (section === "board" && members.some(({ handicap }) => handicap)) {
    return t("Another format, size or shuffle clears the handicaps.");
  }
  if (!series?.round || series.over) return undefined;
  const goesOn =
    draft.series === settings.series &&
    draft.teams === settings.teams &&
    (draft.rounds === settings.rounds ||
      (draft.series !== "knockout" && draft.rounds > series.round));
  return goesOn ? undefined : t("This starts a new evening, and clears the table.");
}
