package fifteen.server.series;

import fifteen.protocol.message.Name;
import org.jspecify.annotations.Nullable;

/** Someone in a series' table, who may since have left the room. A guest has no {@code person}. */
public record Contestant(String id, Name name, @Nullable String person) {}
