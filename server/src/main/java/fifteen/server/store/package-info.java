/** What outlives the process: rooms and race records, in one SQLite database. */
@NullMarked
package fifteen.server.store;

import org.jspecify.annotations.NullMarked;
