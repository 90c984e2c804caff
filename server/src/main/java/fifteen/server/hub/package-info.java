/** Runs rooms: a queue and a timer for each, their sockets, and the fan-out to them. */
@NullMarked
package fifteen.server.hub;

import org.jspecify.annotations.NullMarked;
