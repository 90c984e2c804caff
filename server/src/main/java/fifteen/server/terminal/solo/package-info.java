/** Playing alone, on a screen or through a pipe. */
@NullMarked
package fifteen.server.terminal.solo;

import org.jspecify.annotations.NullMarked;
