/** Everything that crosses the wire, as typed values, and the codec that reads and writes it. */
@NullMarked
package fifteen.protocol.message;

import org.jspecify.annotations.NullMarked;
