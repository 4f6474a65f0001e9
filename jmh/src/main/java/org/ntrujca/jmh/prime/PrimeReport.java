package org.ntrujca.jmh.prime;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ntrujca.jmh.CipherBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.params.IitSet;
import org.ntrujca.scheme.Backend;
import org.openjdk.jmh.runner.RunnerException;

/** The command that measures every table of {@code docs/ntru-prime.md}. */
public final class PrimeReport {
  private static final List<String> KEM_OPERATIONS =
      List.of("keygen", "encapsulate", "decapsulate");

  private static final List<String> IIT_SETS =
      IitSet.ALL.stream().filter(IitSet::isPlain).map(IitSet::name).toList();

  /** The IIT tables have over two hundred cells, so each gets one fork. */
  private static final Effort IIT_EFFORT = Effort.QUICK.stretched(2, 1);

  private final Report report;

  /** Those that run on this machine, fastest first. */
  private final List<String> kernels =
      Backend.AVX2.isAvailable() ? List.of("avx2", "java") : List.of("java");

  private PrimeReport(Report report) {
    this.report = report;
  }

  public static void main(String[] args) throws IOException, RunnerException {
    PrimeReport tables =
        new PrimeReport(
            Report.start(
                args,
                "kem",
                "expansion",
                "iit-keys",
                "iit-packings",
                "iit-products",
                "iit-streams"));
    tables.kem();
    tables.expansion();
    tables.iitKeys();
    tables.iitPackings();
    tables.iitProducts();
    tables.iitStreams();
  }

  private void kem() throws IOException, RunnerException {
    Effort effort = report.effort().stretched(4, 2);
    Table table = new Table("sntrup761", "Key generation", "Encapsulation", "Decapsulation");
    List<Estimate> peer = kemTimes(KemBenchmark.BOUNCY_CASTLE, effort);
    row(table, "Bouncy Castle 1.87, µs", peer.stream().map(Estimate::withError).toList());
    for (String kernel : kernels) {
      List<Estimate> ours = kemTimes(kernel, effort);
      List<String> ratios = new ArrayList<>();
      for (int i = 0; i < ours.size(); i++) {
        ratios.add(peer.get(i).over(ours.get(i)).withError());
      }
      row(table, kernel + ", µs", ours.stream().map(Estimate::withError).toList());
      row(table, kernel + ", times as fast", ratios);
    }
    report.table("kem", table, Jmh.describe(effort));
  }

  private static List<Estimate> kemTimes(String library, Effort effort) throws RunnerException {
    List<Estimate> times = new ArrayList<>();
    for (String operation : KEM_OPERATIONS) {
      times.add(Jmh.measure(KemBenchmark.class, operation, Map.of("library", library), effort));
    }
    return times;
  }

  private void expansion() throws IOException, RunnerException {
    Table table = new Table("3044 bytes from", "µs");
    table.row("SecureRandom alone", expansionTime("secureRandomAlone"));
    table.row("A seed and the JDK's AES-CTR", expansionTime("jdkAesCtr"));
    table.row("A seed and the kernel's ChaCha20 (java)", expansionTime("javaChaCha20"));
    if (Backend.AVX2.isAvailable()) {
      table.row("A seed and the kernel's ChaCha20 (avx2)", expansionTime("nativeChaCha20"));
    }
    report.table("expansion", table, Jmh.describe(report.effort().stretched(2, 1)));
  }

  private String expansionTime(String method) throws RunnerException {
    Effort effort = report.effort().stretched(2, 1);
    return Jmh.measure(ExpansionBenchmark.class, method, Map.of(), effort).withError();
  }

  private void iitKeys() throws IOException, RunnerException {
    iitTable("iit-keys", kernels, (set, kernel) -> cipherTime("keygen", kernel, set));
  }

  private void iitPackings() throws IOException, RunnerException {
    iitTable(
        "iit-packings",
        List.of("fixed pack", "fixed unpack", "radix pack", "radix unpack"),
        (set, column) -> {
          String name = column.startsWith("radix") ? set + "-radix" : set;
          return iitTime(IitPackingBenchmark.class, lastWord(column), Map.of("set", name));
        });
  }

  private void iitProducts() throws IOException, RunnerException {
    List<String> methods = new ArrayList<>(List.of("schoolbook"));
    methods.addAll(kernels);
    methods.addAll(List.of("bailey", "parked-2", "parked-4"));
    for (int threads : List.of(2, 4)) {
      if (threads <= Runtime.getRuntime().availableProcessors()) {
        methods.add("spinning-" + threads);
      }
    }
    iitTable(
        "iit-products",
        methods,
        (set, method) ->
            iitTime(IitProductBenchmark.class, "multiply", Map.of("set", set, "method", method)));
  }

  private void iitStreams() throws IOException, RunnerException {
    List<String> columns = new ArrayList<>();
    for (String operation : List.of("encrypt", "decrypt")) {
      List.of("hash", "salsa20", "snow2").forEach(stream -> columns.add(stream + " " + operation));
    }
    iitTable(
        "iit-streams",
        columns,
        (set, column) -> {
          String stream = column.substring(0, column.indexOf(' '));
          String name = stream.equals("hash") ? set : set + "-" + stream;
          return cipherTime(lastWord(column), kernels.get(0), name);
        });
  }

  private interface Cell {
    Estimate measure(String set, String column) throws RunnerException;
  }

  private void iitTable(String name, List<String> columns, Cell cell)
      throws IOException, RunnerException {
    List<String> headings = new ArrayList<>(List.of("µs"));
    headings.addAll(columns);
    Table table = new Table(headings.toArray(String[]::new));
    for (String set : IIT_SETS) {
      List<String> times = new ArrayList<>();
      for (String column : columns) {
        times.add(cell.measure(set, column).withError());
      }
      row(table, set, times);
    }
    String machine =
        String.format(
            " The machine has %d cores, and its fastest kernel is %s.",
            Runtime.getRuntime().availableProcessors(), kernels.get(0));
    report.table(name, table, Jmh.describe(IIT_EFFORT) + machine);
  }

  private Estimate cipherTime(String operation, String kernel, String set) throws RunnerException {
    return iitTime(CipherBenchmark.class, operation, Map.of("contender", kernel + ":" + set));
  }

  private Estimate iitTime(Class<?> benchmark, String method, Map<String, String> params)
      throws RunnerException {
    return Jmh.measure(benchmark, method, params, IIT_EFFORT);
  }

  private static void row(Table table, String title, List<String> figures) {
    List<String> cells = new ArrayList<>(List.of(title));
    cells.addAll(figures);
    table.row(cells.toArray());
  }

  private static String lastWord(String words) {
    return words.substring(words.lastIndexOf(' ') + 1);
  }
}
