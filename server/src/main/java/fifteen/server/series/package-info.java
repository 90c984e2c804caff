/** The arithmetic of an evening: a series' table, and handicaps that even a race out. */
@NullMarked
package fifteen.server.series;

import org.jspecify.annotations.NullMarked;
