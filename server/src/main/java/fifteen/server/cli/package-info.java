/** The command line. Results go to standard output, and all else to standard error. */
@NullMarked
package fifteen.server.cli;

import org.jspecify.annotations.NullMarked;
