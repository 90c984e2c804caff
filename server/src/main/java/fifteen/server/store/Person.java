package fifteen.server.store;

import fifteen.protocol.message.Name;
import java.time.Instant;

/** Someone whom the server knows again by their key. {@code seenAt} is right to within a day. */
public record Person(String id, Name name, Instant createdAt, Instant seenAt) {}
