import "./club.css";
import { useRoom } from "../../../parts/room/context";
import { LinkButton } from "../../../ui/Button";
import { Entry } from "../../../ui/Entry";
import { useOwnClub } from "./useOwnClub";

/** Says whose room this is, and leads its members to the club's page. */
export function ClubCard() {
  const { club } = useRoom().state.room.value;
  const own = useOwnClub();
  if (club === undefined) return null;
  return (
    <section class="club-card card" aria-label="Club">
      <Entry title={<bdi>{club}</bdi>} note={own ? "Your club’s room" : "A club’s room"} />
      {own && <LinkButton href={`c/${own.id}`}>Club page</LinkButton>}
    </section>
  );
}
