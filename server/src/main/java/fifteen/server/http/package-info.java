/** Routes, pages, the socket's handshake, and who is let in. */
@NullMarked
package fifteen.server.http;

import org.jspecify.annotations.NullMarked;
