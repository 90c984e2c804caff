/** Proves a solution shortest, with IDA* and pattern databases. */
@NullMarked
package fifteen.server.solver.exact;

import org.jspecify.annotations.NullMarked;
