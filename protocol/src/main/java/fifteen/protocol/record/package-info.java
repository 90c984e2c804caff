/** The record of an ended race, and the proof that it is true to its seed. */
@NullMarked
package fifteen.protocol.record;

import org.jspecify.annotations.NullMarked;
