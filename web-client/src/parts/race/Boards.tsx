import "./boards.css";
import { useEffect, useRef } from "preact/hooks";
import type { LiveRace } from "../../model/net/liveRace";
import type { Row } from "../../model/room/standings";
import { t } from "../../ui/i18n";
import { useArea } from "../../ui/useArea";
import { fitStage } from "./fit";
import { RacerGrid } from "./RacerGrid";

interface Props {
  race: LiveRace;
  rows: readonly Row[];
  /** The id of the racer whose board is large. */
  followed?: string;
  /** Absent on the overlay, which cannot scroll. Boards then shrink until all of them fit. */
  onPick?: (id: string) => void;
}

export function Boards({ followed, rows, ...pane }: Props) {
  const large = rows.length > 1 ? rows.filter(({ racer }) => racer.who.id === followed) : [];
  const rest = rows.filter((row) => !large.includes(row));
  const root = useRef<HTMLDivElement>(null);
  const last = useRef(followed);

  // A picked board moves to the other pane, and the keyboard's focus must go with it.
  useEffect(() => {
    const moved = followed ?? last.current;
    last.current = followed;
    if (moved)
      root.current?.querySelector<HTMLElement>(`button[value="${CSS.escape(moved)}"]`)?.focus();
  }, [followed]);

  return (
    <div class="boards" ref={root}>
      {large.length > 0 && (
        <Pane {...pane} rows={large} label={(name) => t("Stop following {name}", { name })} />
      )}
      <Pane
        {...pane}
        rows={rest}
        label={(name) =>
          t({ message: "Follow {name}", comment: "Shows this racer’s board large" }, { name })
        }
        onPick={rows.length > 1 ? pane.onPick : undefined}
      />
    </div>
  );
}

function Pane({ race, rows, onPick, label }: Props & { label: (name: string) => string }) {
  const [ref, area] = useArea();
  const fit = fitStage(area, rows.length, onPick !== undefined);
  const pick = onPick && { onPick, label };
  return (
    <div class="boards-pane" ref={ref}>
      {fit.side > 0 && <RacerGrid race={race} rows={rows} fit={fit} pick={pick} />}
    </div>
  );
}
