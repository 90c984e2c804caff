package fifteen.protocol.message;

import java.util.List;

/** The best solution found for each board of a race. */
public record Review(List<Solution> boards) {}
