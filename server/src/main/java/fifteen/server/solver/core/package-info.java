/** What every search shares: a board's geometry, a board to work on, and its throttle. */
@NullMarked
package fifteen.server.solver.core;

import org.jspecify.annotations.NullMarked;
