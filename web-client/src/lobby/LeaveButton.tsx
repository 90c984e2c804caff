import { navigate } from "../app/router";
import { useRoom } from "../room/context";
import { forgetSeat } from "../room/seats";
import { IconButton } from "../ui/Button";

export function LeaveButton() {
  const { connection, state } = useRoom();
  function leave() {
    connection.leave();
    forgetSeat(connection.token.peek());
    navigate("./");
  }
  return state.you ? <IconButton icon="leave" label="Leave the room" onClick={leave} /> : null;
}
