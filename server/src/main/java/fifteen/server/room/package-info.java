/**
 * The rules of a room and its races. Nothing here owns a thread, a clock, a socket or a source of
 * chance: time is an argument, and all that leaves a room goes through {@link Effects}.
 */
@NullMarked
package fifteen.server.room;

import org.jspecify.annotations.NullMarked;
