package org.ntrujca.jmh.speed;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ntrujca.jmh.CipherBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.openjdk.jmh.runner.RunnerException;

/** One figure for each of key generation, encryption and decryption. */
record Timings(List<Estimate> figures) {
  static final List<String> OPERATIONS = List.of("keygen", "encrypt", "decrypt");

  /** The contender's times in microseconds. */
  static Timings measure(String contender, Effort effort) throws RunnerException {
    List<Estimate> times = new ArrayList<>();
    for (String operation : OPERATIONS) {
      times.add(
          Jmh.measure(CipherBenchmark.class, operation, Map.of("contender", contender), effort));
    }
    return new Timings(times);
  }

  Timings timesFasterThan(Timings peer) {
    return new Timings(
        IntStream.range(0, figures.size())
            .mapToObj(i -> peer.figures.get(i).over(figures.get(i)))
            .toList());
  }

  /** Such as "212 / 7.10 / 9.32". */
  String join(Function<Estimate, String> format) {
    return String.join(" / ", figures.stream().map(format).toList());
  }
}
