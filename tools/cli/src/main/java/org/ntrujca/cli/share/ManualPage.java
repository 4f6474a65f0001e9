package org.ntrujca.cli.share;

import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.ntrujca.NtruProvider;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The page for {@code man}. picocli's generator writes AsciiDoc, which would need Ruby. */
final class ManualPage {
  private static final String PAGE =
      """
      .TH NTRU 1 "" "ntru %s" "User Commands"
      .SH NAME
      ntru \\- encrypt with NTRU, and manage its keys
      .SH SYNOPSIS
      .B ntru
      .I COMMAND
      .RI [ OPTION ]...
      .SH DESCRIPTION
      NTRU is post-quantum public-key encryption.
      This program has had no independent audit.
      A file named by \\fB\\-\\-out\\fR appears only once it is complete and, when decrypting,
      authenticated.
      Every command takes \\fB\\-\\-help\\fR, and \\fBntru \\-\\-version\\fR shows the version.
      .SH COMMANDS
      %s.SH ENVIRONMENT
      .TP
      .B JAVA_HOME
      The Java to run on, of version 17 or later. Default: that on the PATH.
      .TP
      .B NTRU_JAVA_OPTIONS
      More options for Java, such as \\-Xmx64m.
      .SH EXIT STATUS
      0 for success, 2 if the command line is at fault, and 1 for any other failure.
      .SH EXAMPLES
      .nf
      %s
      .fi
      """;

  private static final String EXAMPLES =
      """
      ntru keygen --out key.pem
      ntru pubkey --key key.pem --out pub.pem
      ntru encrypt --key pub.pem --in report.pdf --out report.ntru
      ntru decrypt --key key.pem --in report.ntru --out copy.pdf\
      """;

  private ManualPage() {}

  static String of(CommandLine ntru) {
    String commands =
        ntru.getSubcommands().values().stream()
            .map(command -> section(command.getCommandSpec()))
            .collect(joining());
    return PAGE.formatted(new NtruProvider().getVersionStr(), commands, escaped(EXAMPLES));
  }

  private static String section(CommandSpec command) {
    return ".SS %s\n%s\n%s"
        .formatted(
            command.qualifiedName(),
            escaped(command.usageMessage().description()),
            command.args().stream()
                .filter(argument -> !argument.inherited())
                .map(ManualPage::paragraph)
                .collect(joining()));
  }

  private static String paragraph(ArgSpec argument) {
    String names =
        argument instanceof OptionSpec option
            ? Stream.of(option.names())
                .map(name -> "\\fB" + escaped(name) + "\\fR")
                .collect(joining(", ", "", " "))
            : "";
    String value = argument.arity().max() == 0 ? "" : "\\fI" + argument.paramLabel() + "\\fR";
    return ".TP\n%s\n%s%s\n"
        .formatted(
            (names + value).strip(),
            escaped(argument.description()),
            argument.required() ? " Required." : "");
  }

  private static String escaped(String... sentences) {
    return String.join(" ", sentences).replace("\\", "\\e").replace("-", "\\-");
  }
}
