/**
 * Finds a room wherever it runs. Routes ask {@link fifteen.server.cluster.Directory}, and work the
 * same on one server as on several nodes that share a PostgreSQL database.
 */
@NullMarked
package fifteen.server.cluster;

import org.jspecify.annotations.NullMarked;
