package fifteen.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Log lines that tell the operator what to mend. Anyone can cause them, so each is rationed. */
final class Advice {
  private static final Logger LOG = LoggerFactory.getLogger(Advice.class);

  private final Cache<String, Boolean> given =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

  void give(String format, Object... values) {
    if (given.asMap().putIfAbsent(format, true) == null) {
      LOG.warn(format, values);
    }
  }
}
