package org.ntrujca.cli;

import static java.util.Comparator.comparing;
import static java.util.Map.entry;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.cli.keyfile.Keys;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "sets",
    description = "List the standard parameter sets, with a block's sizes in bytes and a purpose.")
final class Sets implements Subcommand {
  private static final List<NtruParameterSpec> DEFAULTS =
      List.of(NtruParameterSpec.EES743EP1, NtruParameterSpec.SNTRUP761);

  /** As in the manual. The other sets' purpose follows from their status. */
  private static final Map<String, String> PURPOSES =
      Map.ofEntries(
          entry("ees743ep1", "To encrypt"),
          entry("ees587ep1", "For smaller keys, or a microcontroller"),
          entry("ees443ep1", "For the smallest keys, or a microcontroller"),
          entry("ees1087ep2", "For a longer block"),
          entry("ees1171ep1", "For a longer block"),
          entry("ees1499ep1", "For the longest block"),
          entry("sntrup761", "To agree on a secret, or for OpenSSH"),
          entry("sntrup653", "For smaller keys"),
          entry("sntrup857", "For a wider margin"),
          entry("sntrup953", "For a wider margin"),
          entry("sntrup1013", "For a wider margin"),
          entry("sntrup1277", "For the widest margin"),
          entry("ntruhps2048677", "For the NTRU KEM; its default"),
          entry("ntruhps2048509", "For the smallest keys of a KEM"),
          entry("ntruhps4096821", "For a wider margin"),
          entry("ntruhps40961229", "For a wider margin still"),
          entry("ntruhrss1373", "For a wider margin"),
          entry("ntrulpr761", "For NTRU LPRime, whose keys are the quickest to make; its default"),
          entry("ntrulpr653", "For smaller keys"),
          entry("ntrulpr857", "For a wider margin"),
          entry("ntrulpr953", "For a wider margin"),
          entry("ntrulpr1013", "For a wider margin"),
          entry("ntrulpr1277", "For the widest margin"));

  @Option(
      names = {"-a", "--all"},
      description = "List the legacy and experimental sets too.")
  boolean all;

  /** What the shells offer after {@code --set}. */
  static final class StandardNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return inOrder().filter(Sets::isStandard).map(NtruParameterSpec::getName).iterator();
    }
  }

  @Override
  public void run(Host host) throws IOException {
    List<NtruParameterSpec> sets = inOrder().filter(set -> all || isStandard(set)).toList();
    String row =
        "%%-%ds  %%-10s  %%-%ds  %%7s  %%10s  %%s"
            .formatted(width(sets, NtruParameterSpec::getName), width(sets, Sets::status));
    List<String> table = new ArrayList<>();
    table.add(row.formatted("SET", "ALGORITHM", "STATUS", "MESSAGE", "CIPHERTEXT", "PURPOSE"));
    for (NtruParameterSpec set : sets) {
      Object message = Keys.isKem(set) ? "-" : set.maxMessageLength();
      table.add(
          row.formatted(
              set.getName(),
              algorithm(set),
              status(set),
              message,
              set.ciphertextLength(),
              purpose(set)));
    }
    if (!all) {
      int others = NtruParameterSpec.values().size() - sets.size();
      table.add("");
      table.add("ntru sets --all adds " + others + " sets for old data and for study.");
    }
    Sink.print(host, table);
  }

  /** The two defaults, and then the others by status. */
  private static Stream<NtruParameterSpec> inOrder() {
    return Stream.concat(
            DEFAULTS.stream(),
            NtruParameterSpec.values().stream().sorted(comparing(NtruParameterSpec::status)))
        .distinct();
  }

  static boolean isStandard(NtruParameterSpec set) {
    return set.status() == NtruParameterSpec.Status.STANDARD;
  }

  private static int width(List<NtruParameterSpec> sets, Function<NtruParameterSpec, String> cell) {
    return sets.stream().map(cell).mapToInt(String::length).max().orElseThrow();
  }

  private static String purpose(NtruParameterSpec set) {
    return switch (set.status()) {
      case STANDARD -> PURPOSES.getOrDefault(set.getName(), "If a peer uses it");
      case LEGACY -> "For old data and old software";
      case EXPERIMENTAL -> "For study";
    };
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
    if (!isStandard(set)) {
      host.warn(standing(set) + "; for new data, choose a standard one such as ees743ep1");
    }
  }
}
