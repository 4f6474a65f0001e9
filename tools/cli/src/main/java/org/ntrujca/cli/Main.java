package org.ntrujca.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidParameterException;
import java.security.ProviderException;
import java.util.List;
import java.util.regex.Pattern;
import org.ntrujca.NtruProvider;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** Parses the command line, runs the subcommand, and turns any failure into one line. */
@Command(
    name = "ntru",
    description = "Encrypts with NTRU, and manages its keys.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      Keygen.class,
      Pubkey.class,
      Encrypt.class,
      Decrypt.class,
      Inspect.class,
      Convert.class,
      Sets.class,
      Info.class,
      Help.class
    })
public final class Main {
  /** The options with which other tools take a passphrase, and ours if it is given a value. */
  private static final Pattern PASSPHRASE_ARGUMENT =
      Pattern.compile(" --?(new-)?pass(phrase|word|in|out)?[ =]| (-p|--ask-passphrase)(=| [^-])");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(Host.system(), args));
  }

  /** Returns the exit status. */
  static int run(Host host, String... args) {
    try {
      execute(host, parse(args));
      return ExitCode.OK;
    } catch (Failure e) {
      host.error(describe(e));
      return e.isUsage() ? ExitCode.USAGE : ExitCode.SOFTWARE;
    } catch (IOException
        | GeneralSecurityException
        | ProviderException
        | InvalidParameterException e) {
      host.error(describe(e));
      return ExitCode.SOFTWARE;
    } catch (RuntimeException | OutOfMemoryError e) {
      host.error("unexpected " + e);
      return ExitCode.SOFTWARE;
    }
  }

  public static CommandLine parser() {
    return new CommandLine(new Main())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(Path.class, FileNames::parse)
        .registerConverter(NtruParameterSpec.class, Main::set);
  }

  private static ParseResult parse(String[] args) throws Failure {
    try {
      return parser().parseArgs(args);
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      // The parser would quote the stray words, and one of them is probably the passphrase.
      String problem =
          PASSPHRASE_ARGUMENT.matcher(" " + String.join(" ", args) + " ").find()
              ? "a passphrase is never an argument; use --passphrase-file or --passphrase-env"
              : describe(e).replaceFirst("^Error: ", "");
      throw Failure.usage(problem + " (see " + command + " --help)");
    }
  }

  private static void execute(Host host, ParseResult parsed)
      throws IOException, GeneralSecurityException {
    ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    if (parsed.isUsageHelpRequested() || chosen.isUsageHelpRequested()) {
      Help.print(host, chosen.commandSpec().commandLine());
    } else if (parsed.isVersionHelpRequested()) {
      Sink.print(host, List.of("ntru " + new NtruProvider().getVersionStr()));
    } else if (chosen.commandSpec().userObject() instanceof Subcommand subcommand) {
      subcommand.run(host);
    } else {
      String names = String.join(", ", parsed.commandSpec().subcommands().keySet());
      throw Failure.usage("name a command: " + names + " (see ntru --help)");
    }
  }

  private static NtruParameterSpec set(String name) {
    try {
      return NtruParameterSpec.forName(name);
    } catch (InvalidParameterException e) {
      throw new TypeConversionException(
          "no set is named '" + name + "'; ntru sets --all lists them");
    }
  }

  private static String describe(Exception e) {
    return e.getMessage() != null ? e.getMessage() : e.toString();
  }
}
