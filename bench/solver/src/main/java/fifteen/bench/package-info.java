/** Measures the solver and the bots, and prints the figures as Markdown. */
@NullMarked
package fifteen.bench;

import org.jspecify.annotations.NullMarked;
