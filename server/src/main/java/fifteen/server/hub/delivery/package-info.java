/** Gets a room's messages to its sockets: in order, encoded once, and racers first. */
@NullMarked
package fifteen.server.hub.delivery;

import org.jspecify.annotations.NullMarked;
