package fifteen.server.cli;

import fifteen.server.Config;
import fifteen.server.FifteenServer;
import fifteen.server.Variable;
import fifteen.server.http.Site;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Runs the server until the process is told to stop. */
@Command(
    name = "serve",
    description = "Run the server, and print the addresses to open.",
    modelTransformer = ServeCommand.Options.class,
    sortOptions = false)
final class ServeCommand extends Subcommand implements Callable<Integer> {
  /** Makes an option of each variable. */
  static final class Options implements CommandLine.IModelTransformer {
    @Override
    public CommandSpec transform(CommandSpec spec) {
      for (Variable variable : Variable.values()) {
        spec.addOption(
            OptionSpec.builder(variable.option())
                .type(String.class)
                .paramLabel("VALUE")
                .description(variable.help())
                .build());
      }
      return spec;
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Map<String, String> environment = Launch.environment();
    for (Variable variable : Variable.values()) {
      String given = spec.findOption(variable.option()).getValue();
      if (given != null) {
        environment.put(variable.inEnvironment(), given);
      }
    }
    Config config = Config.from(environment);
    FifteenServer server = start(config);
    Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));

    Site site = config.site();
    PrintWriter out = out();
    out.println("Fifteen Race is ready at " + site.localOrigin(server.port()) + site.basePath());
    out.println(
        site.inviteUrl(server.port())
            .map(url -> "Friends can open " + url)
            .orElse(
                "To invite friends, set FIFTEEN_PUBLIC_URL to an address that they can reach."));
    out.println(
        config.password().isEmpty()
            ? "It has no password: anyone who can reach it can play."
            : "It has a password.");
    out.println(
        config.adminPassword().isEmpty()
            ? "It has no operator's page: FIFTEEN_ADMIN_PASSWORD is not set."
            : "The operator's page is " + site.basePath() + "admin");
    Thread.currentThread().join();
    return 0;
  }

  private static FifteenServer start(Config config) throws IOException {
    try {
      return FifteenServer.start(config);
    } catch (JavalinException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new IOException(
          "Cannot listen on "
              + config.site().host()
              + ":"
              + config.site().port()
              + " ("
              + cause.getMessage()
              + "). Set another FIFTEEN_PORT or FIFTEEN_HOST.",
          e);
    }
  }
}
