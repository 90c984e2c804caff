package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.stream.Stream;

/** One line an event, on standard error. It is set up in code, which starts faster than XML. */
public final class Logging extends ContextAwareBase implements Configurator {
  /** Control characters become spaces, so no text can forge a line or steer a terminal. */
  private static final String PATTERN =
      "%d{yyyy-MM-dd'T'HH:mm:ss'Z', UTC} %-5level %replace(%replace(%msg %ex{4}){'[\\p{Cc}\\p{Cf}]+', ' '}){' +$', ''}%nopex%n";

  @Override
  public ExecutionStatus configure(LoggerContext context) {
    var encoder = new PatternLayoutEncoder();
    encoder.setContext(context);
    encoder.setCharset(UTF_8);
    encoder.setPattern(PATTERN);
    encoder.start();
    var console = new ConsoleAppender<ILoggingEvent>();
    console.setContext(context);
    console.setTarget("System.err");
    console.setEncoder(encoder);
    console.start();
    context.getLogger("ROOT").addAppender(console);
    context.getLogger("ROOT").setLevel(Level.WARN);
    context.getLogger("fifteen").setLevel(Level.INFO);
    // These would repeat what we report ourselves, or log addresses with their secrets.
    Stream.of("io.javalin", "org.eclipse.jetty", "org.sqlite", "com.zaxxer.hikari")
        .forEach(name -> context.getLogger(name).setLevel(Level.OFF));
    return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
  }
}
