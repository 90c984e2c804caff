/** Gives each room a queue and a timer, and stores what it changes before that is announced. */
@NullMarked
package fifteen.server.hub.rooms;

import org.jspecify.annotations.NullMarked;
