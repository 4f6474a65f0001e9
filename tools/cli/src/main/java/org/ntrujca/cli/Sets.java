package org.ntrujca.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;

@Command(
    name = "sets",
    description = "List the parameter sets, with the sizes of a block in bytes.")
final class Sets implements Subcommand {
  @Override
  public void run(Host host) throws IOException {
    List<NtruParameterSpec> sets = NtruParameterSpec.values();
    int width = sets.stream().mapToInt(set -> set.getName().length()).max().orElseThrow();
    String row = "%-" + width + "s  %-9s  %-12s  %7s  %10s";
    List<String> table = new ArrayList<>();
    table.add(row.formatted("SET", "ALGORITHM", "STATUS", "MESSAGE", "CIPHERTEXT"));
    for (NtruParameterSpec set : sets) {
      Object message = Keys.isKem(set) ? "-" : set.maxMessageLength();
      table.add(
          row.formatted(
              set.getName(), algorithm(set), status(set), message, set.ciphertextLength()));
    }
    Sink.print(host, table);
  }

  private static String algorithm(NtruParameterSpec set) {
    return ParameterSets.named(set.getName()).algorithm();
  }

  static String status(NtruParameterSpec set) {
    return set.status().name().toLowerCase(Locale.ROOT);
  }

  /** Such as "the set ees401ep1 is legacy". */
  static String standing(NtruParameterSpec set) {
    return "the set " + set.getName() + " is " + status(set);
  }

  static void warnUnlessStandard(Host host, NtruParameterSpec set) {
    if (set.status() != NtruParameterSpec.Status.STANDARD) {
      host.warn(standing(set) + "; for new data, choose a standard one such as ees743ep1");
    }
  }
}
