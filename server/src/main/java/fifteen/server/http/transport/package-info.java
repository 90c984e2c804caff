/** Connections, and whom they come from. This is the only package that knows Jetty. */
@NullMarked
package fifteen.server.http.transport;

import org.jspecify.annotations.NullMarked;
