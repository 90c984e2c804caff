/** Computer racers that solve as people do. */
@NullMarked
package fifteen.server.bot;

import org.jspecify.annotations.NullMarked;
