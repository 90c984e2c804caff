/** The server's configuration, and the one place where its parts are put together. */
@NullMarked
package fifteen.server;

import org.jspecify.annotations.NullMarked;
