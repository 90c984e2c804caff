/** Keys in and text out: what the terminal games stand on. */
@NullMarked
package fifteen.server.terminal.screen;

import org.jspecify.annotations.NullMarked;
