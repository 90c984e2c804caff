import { forgetSeat } from "../../../model/room/seats";
import { useRoom } from "../../../parts/room/context";
import { IconButton } from "../../../ui/Button";
import { navigate } from "../../../ui/router";

export function LeaveButton() {
  const { connection, state } = useRoom();
  function leave() {
    connection.leave();
    forgetSeat(connection.token.peek());
    navigate("./");
  }
  return state.you ? <IconButton icon="leave" label="Leave the room" onClick={leave} /> : null;
}
