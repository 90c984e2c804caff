/** The rules of clubs: roles, what counts, tables, ratings and the daily board. */
@NullMarked
package fifteen.server.club;

import org.jspecify.annotations.NullMarked;
