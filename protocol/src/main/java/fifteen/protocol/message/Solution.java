package fifteen.protocol.message;

import fifteen.protocol.puzzle.Steps;

/** The best way found to win a board. It is {@code optimal} only if none is shorter, by proof. */
public record Solution(int length, boolean optimal, Steps steps) {}
