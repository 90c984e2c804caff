import { forgetSeat } from "../../../model/room/seats";
import { useRoom } from "../../../parts/room/context";
import { IconButton } from "../../../ui/Button";
import { t } from "../../../ui/i18n";
import { navigate } from "../../../ui/router";
import { useOwnClub } from "../club/useOwnClub";

export function LeaveButton() {
  const { connection, state } = useRoom();
  const club = useOwnClub();
  function leave() {
    connection.leave();
    forgetSeat(connection.token.peek());
    navigate(club ? `c/${club.id}` : "./");
  }
  return state.you ? <IconButton icon="leave" label={t("Leave the room")} onClick={leave} /> : null;
}
