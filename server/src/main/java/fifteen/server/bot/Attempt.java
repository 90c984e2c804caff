package fifteen.server.bot;

import java.util.BitSet;

/**
 * A bot's way through one board.
 *
 * @param pauses the indexes of the steps before which it stops to look
 */
record Attempt(String steps, BitSet pauses) {}
