package fifteen.server.terminal.online;

import fifteen.protocol.message.Name;
import fifteen.protocol.message.Role;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Who goes to which room. A player with no name is asked for one; a spectator needs none. */
public record JoinOptions(RoomLink link, Role role, @Nullable Name name) {

  SavedSeat claimSeat(Path folder) {
    return role == Role.SPECTATOR && name == null
        ? SavedSeat.inMemory()
        : SavedSeat.claim(folder, link.invitation() + " " + role + " " + name);
  }
}
