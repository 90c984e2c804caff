import "./club.css";
import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { Entry } from "../../../ui/Entry";
import { t } from "../../../ui/i18n";
import { useOwnClub } from "./useOwnClub";

/** Says whose room this is, and leads its members to the club's page. */
export function ClubCard() {
  const { club } = useRoom().state.room.value;
  const own = useOwnClub();
  if (club === undefined) return null;
  return (
    <section class="club-card card" aria-label={t("Club")}>
      <Entry title={<bdi>{club}</bdi>} note={own ? t("Your club’s room") : t("A club’s room")} />
      {own && <LinkButton href={`c/${own.id}`}>{t("Club page")}</LinkButton>}
    </section>
  );
}
