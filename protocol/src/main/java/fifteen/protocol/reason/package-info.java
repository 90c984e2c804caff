/** The sentences in which the server refuses and gives notice. */
@NullMarked
package fifteen.protocol.reason;

import org.jspecify.annotations.NullMarked;
