package org.ntrujca.jmh;

import java.util.List;
import java.util.concurrent.Callable;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Publisher;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command that measures and prints tables. */
@Command(name = "Report", description = "Runs benchmarks in turns, and prints their tables.")
public final class Report implements Callable<Integer> {
  @Mixin private Publisher publisher;
  @Spec private CommandSpec command;

  @Parameters(arity = "1..*", paramLabel = "TABLE")
  private List<String> names;

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine line = new CommandLine(new Report());
    List<String> tables = Tables.all().stream().map(table -> table.name).toList();
    line.getCommandSpec().usageMessage().footer("The tables: " + String.join(", ", tables));
    return line;
  }

  @Override
  public Integer call() throws Exception {
    List<Experiment> chosen = names.stream().map(this::table).toList();
    for (Experiment experiment : chosen) {
      publisher.check(experiment);
    }
    for (Experiment experiment : chosen) {
      publisher.publish(experiment);
    }
    return 0;
  }

  private Experiment table(String name) {
    return Tables.all().stream()
        .filter(table -> table.name.equals(name))
        .findFirst()
        .orElseThrow(() -> new ParameterException(command.commandLine(), "No table " + name));
  }
}
