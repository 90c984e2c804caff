/** Tic-tac-toe against the computer, a line at a time. */
@NullMarked
package fifteen.server.tictactoe;

import org.jspecify.annotations.NullMarked;
