package org.ntrujca.jmh.kernel;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.ntrujca.jmh.CipherBenchmark;
import org.ntrujca.jmh.MultiplierBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Report;
import org.ntrujca.jmh.report.Table;
import org.ntrujca.kernel.NativeKernel;
import org.openjdk.jmh.runner.RunnerException;

/** The command that times the kernels, and repeats Tables 1, 4 and 5 of Dai, Whyte and Zhang. */
public final class KernelReport {
  private static final String OPERATIONS = "kernel-operations";
  private static final String TABLE_1 = "cost-breakdown";
  private static final String TABLE_4 = "dense-products";
  private static final String TABLE_5 = "timing-scenarios";

  private static final List<String> KERNELS = List.of("avx2", "java");
  private static final String DEFAULT = "ees743ep1";
  private static final int SAMPLES = 10_000;

  /** A row's label, and the benchmark method behind it. */
  private record Operation(String label, String method) {}

  private static final List<Operation> WHOLE =
      List.of(
          new Operation("Key generation", "keygen"),
          new Operation("Encryption", "encrypt"),
          new Operation("Decryption", "decrypt"));

  private final Report report;
  private final Effort effort;

  private KernelReport(Report report) {
    this.report = report;
    this.effort = report.effort().stretched(3, 1); // The Java kernel is slow to compile.
  }

  public static void main(String[] args) throws IOException, RunnerException {
    Report report = Report.start(args, OPERATIONS, TABLE_1, TABLE_4, TABLE_5);
    if (NativeKernel.get().isEmpty()) {
      System.err.println(NativeKernel.status());
      System.exit(1);
    }
    KernelReport tables = new KernelReport(report);
    tables.operations();
    tables.costBreakdown();
    tables.denseProducts();
    tables.timingScenarios();
  }

  private void operations() throws IOException, RunnerException {
    Table table = new Table("Operation", "avx2, µs", "java, µs");
    addOperation(table, "Prepare h", "prepare", DEFAULT);
    addOperation(table, "r·h with h prepared, product-form r", "blind", DEFAULT);
    addOperation(table, "r·h with h prepared, flat r", "blind", Inputs.FLAT);
    addOperation(table, "F·e with F prepared", "recover", DEFAULT);
    addOperation(table, "Inversion", "invert", DEFAULT);
    report.table(OPERATIONS, table, Jmh.describe(effort));
  }

  private void addOperation(Table table, String label, String method, String set)
      throws RunnerException {
    List<Object> cells = new ArrayList<>(List.of(label));
    for (String kernel : KERNELS) {
      cells.add(time(KernelBenchmark.class, method, kernel, set).withError());
    }
    table.row(cells.toArray());
  }

  private void costBreakdown() throws IOException, RunnerException {
    Table table =
        new Table("Set", "Kernel", "Operation", "Total, µs", "Arithmetic", "Hashing", "Rest");
    for (String set : List.of(Inputs.FLAT, DEFAULT)) {
      for (String kernel : KERNELS) {
        for (Operation operation : WHOLE) {
          String method = operation.method();
          Estimate total = wholeOperation(method, kernel + ":" + set);
          double arithmetic =
              time(ShareBenchmark.class, method + "Arithmetic", kernel, set).over(total).value();
          double hashing =
              time(ShareBenchmark.class, method + "Hashing", kernel, set).over(total).value();
          table.row(
              set,
              kernel,
              operation.label(),
              total.withError(),
              percent(arithmetic),
              percent(hashing),
              percent(1 - arithmetic - hashing));
        }
      }
    }
    report.table(TABLE_1, table, Jmh.describe(effort));
  }

  private void denseProducts() throws IOException, RunnerException {
    Estimate reference = time(ReferenceBenchmark.class, "multiply", Map.of());
    Map<String, String> bailey =
        Map.of("multiplier", "bailey", "set", Inputs.FLAT, "ascending", "false");
    Estimate indexed = time(MultiplierBenchmark.class, "multiply", bailey);
    Estimate java = time(KernelBenchmark.class, "multiply", "java", Inputs.FLAT);
    Estimate avx2 = time(KernelBenchmark.class, "multiply", "avx2", Inputs.FLAT);

    Table table = new Table("Implementation", "Method", "µs", "Improvement");
    addProduct(table, "net.sf.ntru 1.2", "Karatsuba", reference, reference);
    addProduct(table, "bailey", "index-based, h prepared; leaks timing", indexed, reference);
    addProduct(table, "java", "floating-point FFT", java, reference);
    addProduct(table, "avx2", "Karatsuba, Toom-3, Toom-4", avx2, reference);
    Estimate peer = wholeOperation("encrypt", "net.sf.ntru:APR2011_743_FAST");
    report.table(
        TABLE_4,
        table,
        Jmh.describe(effort)
            + "\nOne encryption by net.sf.ntru (`APR2011_743_FAST`) takes as long as "
            + peer.over(avx2).withError()
            + " products by avx2.");
  }

  private static void addProduct(
      Table table, String name, String method, Estimate time, Estimate reference) {
    table.row(name, method, time.withError(), reference.over(time).rounded() + "×");
  }

  private void timingScenarios() throws IOException {
    Table table = new Table("Kernel", "Operands", "Mean, ns", "SD, ns", "SD/mean");
    for (String kernel : KERNELS) {
      new Scenarios(kernel)
          .measure(SAMPLES)
          .forEach(
              (scenario, spread) ->
                  table.row(
                      kernel,
                      scenario.label,
                      format("%,.0f", spread.mean()),
                      format("%,.0f", spread.deviation()),
                      format("%.4f", spread.deviation() / spread.mean())));
    }
    report.table(
        TABLE_5,
        table,
        format("Each row has %,d timings by `System.nanoTime`, less the slowest 1%%.", SAMPLES));
  }

  private Estimate wholeOperation(String method, String contender) throws RunnerException {
    return time(CipherBenchmark.class, method, Map.of("contender", contender));
  }

  private Estimate time(Class<?> benchmark, String method, String kernel, String set)
      throws RunnerException {
    return time(benchmark, method, Map.of("kernel", kernel, "set", set));
  }

  private Estimate time(Class<?> benchmark, String method, Map<String, String> params)
      throws RunnerException {
    return Jmh.measure(benchmark, method, params, effort);
  }

  private static String percent(double share) {
    return format("%.0f%%", 100 * share);
  }

  private static String format(String pattern, Object figure) {
    return String.format(Locale.ROOT, pattern, figure);
  }
}
