import { useComputed } from "@preact/signals";
import type { LiveRace } from "../../../model/net/liveRace";
import type { Outbox } from "../../../model/net/outbox";
import { t } from "../../../ui/i18n";

/** Warns a blind racer while the tiles can still be studied. */
export function BlindNote({ race, outbox }: { race: LiveRace; outbox: Outbox }) {
  const studying = useComputed(() => race.rules.value.blind && outbox.position.value.seq === 0);
  return studying.value ? <span>{t("Your first move hides the tiles")}</span> : null;
}
