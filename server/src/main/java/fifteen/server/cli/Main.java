package fifteen.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import fifteen.protocol.puzzle.BadInputException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** Picks the command, and turns whatever goes wrong into one line and an exit code. */
@Command(
    name = "fifteen",
    description = "Friends race on the same sliding-puzzle shuffle. With no command, it serves.",
    subcommands = {
      ServeCommand.class,
      DealCommand.class,
      SolveCommand.class,
      VerifyCommand.class,
      PlayCommand.class,
      TicTacToeCommand.class,
      HealthCommand.class,
      BackupCommand.class,
      RestoreCommand.class,
      DeleteCommand.class,
    })
public final class Main {
  private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "--version");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the release.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    var out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8), true);
    var err = new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true);
    System.exit(run(Launch.arguments(args), out, err));
  }

  /** Returns 0 for success, 1 for a failed check or operation, and 2 for bad input. */
  public static int run(List<String> args, PrintWriter out, PrintWriter err) {
    boolean serves =
        args.isEmpty() || (args.get(0).startsWith("-") && !OWN_OPTIONS.contains(args.get(0)));
    var cli =
        new CommandLine(new Main())
            .setOut(out)
            .setErr(err)
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler(
                (bad, unused) -> {
                  err.println(bad.getMessage());
                  err.println(
                      "See " + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
                  return ExitCode.USAGE;
                })
            .setExecutionExceptionHandler(
                (failure, unused, parsed) -> {
                  err.println(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
                  return failure instanceof BadInputException ? ExitCode.USAGE : ExitCode.SOFTWARE;
                });
    cli.getCommandSpec()
        .version("Fifteen Race " + Main.class.getPackage().getImplementationVersion());
    try {
      return cli.execute(
          Stream.concat(serves ? Stream.of("serve") : Stream.empty(), args.stream())
              .toArray(String[]::new));
    } finally {
      out.flush();
      err.flush();
    }
  }
}
