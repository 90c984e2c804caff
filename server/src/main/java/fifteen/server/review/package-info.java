/** Reviews and hints: solving inside the server, without slowing a race. */
@NullMarked
package fifteen.server.review;

import org.jspecify.annotations.NullMarked;
