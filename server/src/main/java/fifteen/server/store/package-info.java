/** What outlives the process: rooms and race records, in SQLite or PostgreSQL. */
@NullMarked
package fifteen.server.store;

import org.jspecify.annotations.NullMarked;
