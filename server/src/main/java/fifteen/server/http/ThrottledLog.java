package fifteen.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Warnings that any visitor can cause. Each kind is logged at most once a minute. */
final class ThrottledLog {
  private static final Logger LOG = LoggerFactory.getLogger(ThrottledLog.class);

  private final Cache<String, Boolean> recent =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

  void warn(String format, Object... values) {
    if (recent.asMap().putIfAbsent(format, true) == null) {
      LOG.warn(format, values);
    }
  }
}
