package org.ntrujca.cli;

import java.io.IOException;
import java.util.List;
import org.ntrujca.NtruProvider;
import org.ntrujca.cli.io.Host;
import org.ntrujca.cli.io.Sink;
import org.ntrujca.spec.NtruParameterSpec;
import picocli.CommandLine.Command;

@Command(name = "info", description = "Show the version, and which kernel is in use and why.")
final class Info implements Subcommand {
  @Override
  public void run(Host host) throws IOException {
    NtruProvider provider = new NtruProvider();
    String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    Sink.print(
        host,
        List.of(
            field("version", provider.getVersionStr()),
            field("java", Runtime.version() + " on " + platform),
            field("kernel", provider.multiplier(NtruParameterSpec.EES743EP1)),
            field("why", provider.nativeStatus())));
  }

  /** One line of a report, with the values in a column. */
  static String field(String name, Object value) {
    return "%-12s %s".formatted(name + ":", value);
  }
}
