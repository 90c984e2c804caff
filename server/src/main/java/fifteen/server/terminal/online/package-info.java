/** Racing or watching in a room of a server. */
@NullMarked
package fifteen.server.terminal.online;

import org.jspecify.annotations.NullMarked;
