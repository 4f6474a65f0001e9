package org.ntrujca.jmh;

import java.util.List;
import java.util.concurrent.Callable;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Publisher;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command that measures and prints tables. */
@Command(name = "Report", description = "Runs benchmarks in turns, and prints their tables.")
public final class Report implements Callable<Integer> {
  @Mixin private Publisher publisher;

  @Parameters(arity = "1..*", paramLabel = "TABLE")
  private List<String> names;

  @Option(
      names = "--only",
      paramLabel = "TEXT",
      description = "Measure only the parts in which a row's name has this text, such as avx2:.")
  private String only = "";

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    CommandLine line = Publisher.commandLine(new Report());
    List<String> tables = Tables.all().stream().map(table -> table.name).toList();
    line.getCommandSpec().usageMessage().footer("The tables: " + String.join(", ", tables));
    return line;
  }

  @Override
  public Integer call() throws Exception {
    List<Experiment> chosen = names.stream().map(name -> table(name, only)).toList();
    for (Experiment experiment : chosen) {
      publisher.check(experiment);
    }
    for (Experiment experiment : chosen) {
      publisher.publish(experiment);
    }
    return 0;
  }

  static Experiment table(String name, String only) {
    Experiment table =
        Tables.all().stream()
            .filter(each -> each.name.equals(name))
            .findFirst()
            .orElseThrow(() -> new Refusal("No table " + name + "; --help lists them"));
    if (table.only(only).comparisons().isEmpty()) {
      throw new Refusal("No row of " + name + " has " + only);
    }
    return table;
  }
}
