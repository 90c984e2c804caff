/** Runs rooms. The clock, the executors and the store come from outside, so a test can drive it. */
@NullMarked
package fifteen.server.hub;

import org.jspecify.annotations.NullMarked;
