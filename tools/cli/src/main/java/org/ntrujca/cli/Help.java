package org.ntrujca.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "help", description = "List the commands, or one command's options.")
final class Help implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "COMMAND")
  @Nullable String name;

  @Spec CommandSpec spec;

  static void print(Host host, CommandLine command) throws IOException {
    Sink.print(host, command.getUsageMessage(Ansi.OFF).lines().toList());
  }

  @Override
  public void run(Host host) throws IOException {
    CommandLine root = spec.root().commandLine();
    CommandLine command = name == null ? root : root.getSubcommands().get(name);
    if (command == null) {
      throw Failure.usage("no command is named '" + name + "'; ntru help lists them");
    }
    print(host, command);
  }
}
