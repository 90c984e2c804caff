/** The rules of the puzzle: boards, steps, their notation, and how boards are dealt. */
@NullMarked
package fifteen.protocol.puzzle;

import org.jspecify.annotations.NullMarked;
