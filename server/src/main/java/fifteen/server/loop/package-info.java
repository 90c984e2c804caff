/** The threads that rooms run on: one for each core, which reads their sockets and wakes them. */
@NullMarked
package fifteen.server.loop;

import org.jspecify.annotations.NullMarked;
