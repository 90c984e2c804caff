/** Finds the shortest solution of a small board, and a short one of any other. */
@NullMarked
package fifteen.server.solver;

import org.jspecify.annotations.NullMarked;
