package org.ntrujca.jmh.speed;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.ntrujca.jmh.CipherBenchmark;
import org.ntrujca.jmh.report.Effort;
import org.ntrujca.jmh.report.Estimate;
import org.ntrujca.jmh.report.Jmh;
import org.ntrujca.jmh.report.Jmh.Job;
import org.openjdk.jmh.runner.RunnerException;

/** One figure for each of key generation, encryption and decryption. */
record Timings(List<Estimate> figures) {
  static final List<String> OPERATIONS = List.of("keygen", "encrypt", "decrypt");

  /** Each contender's times in microseconds. They take turns at one operation after another. */
  static Map<String, Timings> measure(List<String> contenders, Effort effort)
      throws RunnerException {
    List<List<Estimate>> byOperation = new ArrayList<>();
    for (String operation : OPERATIONS) {
      List<Job> jobs =
          contenders.stream()
              .map(name -> new Job(CipherBenchmark.class, operation, Map.of("contender", name)))
              .toList();
      byOperation.add(Jmh.measureInTurns(jobs, effort));
    }
    Map<String, Timings> timings = new LinkedHashMap<>();
    for (String contender : contenders) {
      int turn = contenders.indexOf(contender);
      timings.put(
          contender, new Timings(byOperation.stream().map(times -> times.get(turn)).toList()));
    }
    return timings;
  }

  static Timings measure(String contender, Effort effort) throws RunnerException {
    return requireNonNull(measure(List.of(contender), effort).get(contender));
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
