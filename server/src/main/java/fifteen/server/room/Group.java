package fifteen.server.room;

import java.util.List;

/**
 * Links that are sent the same messages.
 *
 * @param watchers whether they have no name; there may be thousands, and they can wait
 */
public record Group(List<Link> links, boolean watchers) {}
