/**
 * One race. Steps and time go in, and events come out. Times are milliseconds after the start.
 * Nothing here knows a message, a stored form or a clock.
 */
@NullMarked
package fifteen.server.race;

import org.jspecify.annotations.NullMarked;
