package fifteen.server.room;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whom an ended race belongs to, which its record does not say.
 *
 * @param people the person behind each racer that has one, by the racer's id
 * @param stopped whether the host ended it
 */
public record Attribution(
    String race,
    Map<String, String> people,
    @Nullable String club,
    @Nullable String dailyDate,
    boolean chosenBoard,
    boolean stopped) {}
