/** A board in a terminal: how it is drawn, and how keys move its tiles. */
@NullMarked
package fifteen.server.terminal.board;

import org.jspecify.annotations.NullMarked;
