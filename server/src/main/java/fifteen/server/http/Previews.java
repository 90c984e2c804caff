package fifteen.server.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import fifteen.protocol.message.Refusal;
import fifteen.protocol.reason.Reason;
import fifteen.server.club.Club;
import fifteen.server.cluster.Directory;
import fifteen.server.http.transport.Received;
import fifteen.server.hub.limits.AddressLimit;
import fifteen.server.room.RoomCode;
import fifteen.server.store.ClubStore;
import fifteen.server.store.StoreException;
import io.javalin.http.Context;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** The club's name that a link's preview may show. A chat program fetches it with no key. */
final class Previews {
  private final ClubStore clubs;
  private final Directory rooms;
  private final boolean serverIsPrivate;

  /** Past this a room's page has a plain title, so that previews are no way to guess codes. */
  private final AddressLimit roomLinks = new AddressLimit(30, Reason.TOO_MANY_PREVIEWS);

  Previews(ClubStore clubs, Directory rooms, boolean serverIsPrivate) {
    this.clubs = clubs;
    this.rooms = rooms;
    this.serverIsPrivate = serverIsPrivate;
  }

  Optional<String> nameOfClub(String id) {
    try {
      return serverIsPrivate ? Optional.empty() : clubs.find(id).filter(Club::open).map(Club::name);
    } catch (StoreException e) {
      // The page must still load, to say what is wrong.
      return Optional.empty();
    }
  }

  CompletableFuture<Optional<String>> nameOfRoomsClub(Context ctx, String code) {
    if (serverIsPrivate) {
      return completedFuture(Optional.empty());
    }
    Received sender = Received.of(ctx);
    try {
      roomLinks.take(sender.address());
      return rooms
          .clubOfUnlocked(RoomCode.read(code))
          .exceptionally(moving -> Optional.empty())
          .thenApplyAsync(id -> id.flatMap(this::nameOfClub), sender.queue());
    } catch (Refusal tooManyOrNoCode) {
      return completedFuture(Optional.empty());
    }
  }
}
