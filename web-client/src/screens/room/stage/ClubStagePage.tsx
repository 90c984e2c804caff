import "../room.css";
import { ClubRoom } from "../../../parts/room/ClubRoom";
import { RoomProvider } from "../../../parts/room/context";
import { Waiting } from "../../../ui/Message";
import { RoomScreens } from "../RoomScreens";

/** The stage of whichever room a club has open. */
export function ClubStagePage({ token }: { token: string }) {
  return (
    <ClubRoom token={token} notice={(text) => <Waiting>{text}</Waiting>}>
      {(connection, state) => (
        <RoomProvider connection={connection} state={state}>
          <RoomScreens />
        </RoomProvider>
      )}
    </ClubRoom>
  );
}
