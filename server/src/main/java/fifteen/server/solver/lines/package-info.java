/** Solves a board of any size a row or a column at a time. */
@NullMarked
package fifteen.server.solver.lines;

import org.jspecify.annotations.NullMarked;
