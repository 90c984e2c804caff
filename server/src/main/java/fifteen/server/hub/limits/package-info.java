/** What one socket, one address and the whole server may use. */
@NullMarked
package fifteen.server.hub.limits;

import org.jspecify.annotations.NullMarked;
