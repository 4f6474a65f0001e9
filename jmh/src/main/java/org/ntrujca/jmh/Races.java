package org.ntrujca.jmh;

import static org.ntrujca.jmh.CipherBenchmark.OPERATIONS;

import java.security.Security;
import java.util.List;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.jmh.contender.NativePeer;
import org.ntrujca.jmh.turns.Experiment;
import org.ntrujca.jmh.turns.Figure;
import org.ntrujca.jmh.turns.Job;
import org.ntrujca.jmh.turns.Layout;

/**
 * The tables that set libraries against each other. Each contender meets its peer alone, as an
 * application has one kernel.
 */
final class Races {
  /** Each has a C peer in {@code native-peers}, and a Java peer. */
  private static final List<String> SETS =
      List.of("ees743ep1", "sntrup761", "ntrulpr761", "ntruhps2048677", "ntruhrss701");

  /** The fastest other Java library, on its counterpart of ees743ep1. */
  private static final String SF_NTRU = "net.sf.ntru:APR2011_743_FAST";

  private static final String C = "C:";

  private Races() {}

  static Experiment overC() {
    Experiment table = table("race");
    for (String kernel : Contender.kernels()) {
      SETS.forEach(set -> race(table, kernel + ":" + set, C + set));
    }
    return table;
  }

  /** The C peer makes one key at a time. */
  static Experiment ofBatches() {
    String headings = "Set | Keys | Time of each, µs | Times as fast";
    return new Experiment("batch", headings, Figure.TIME, Figure.SPEED)
        .heat(
            List.of("sntrup761"),
            List.of("from C", "in batches of " + BatchBenchmark.KEYS),
            (set, keys) ->
                keys.equals("from C")
                    ? NativePeer.job("keygen", set)
                    : Job.of(BatchBenchmark.class, "keygen").with("set", set));
  }

  static Experiment overJava() {
    Experiment table = table("java-race");
    for (String kernel : Contender.kernels()) {
      for (String set : SETS) {
        race(table, kernel + ":" + set, set.equals("ees743ep1") ? SF_NTRU : "bc:" + set);
      }
    }
    return table;
  }

  static Experiment ofOthers() {
    Experiment table = table("peers");
    for (String other : List.of("bc-1.81:APR2011_743_FAST", "jdk:RSA-3072", "jdk:X25519")) {
      race(table, other, SF_NTRU);
    }
    if (Security.getAlgorithms("KEM").contains("ML-KEM-768")) {
      race(table, "jdk:ML-KEM-768", SF_NTRU);
    }
    return table;
  }

  private static Experiment table(String name) {
    String headings = "Contender | Times as fast as | Key generation | Encryption | Decryption";
    return new Experiment(name, headings, Figure.TIME, Figure.SPEED).laidOut(Layout.BY_HEAT);
  }

  private static void race(Experiment table, String contender, String peer) {
    table.heat(OPERATIONS, List.of(peer, contender), Races::job);
  }

  private static Job job(String operation, String contender) {
    return contender.startsWith(C)
        ? NativePeer.job(operation, contender.substring(C.length()))
        : CipherBenchmark.job(operation, contender);
  }
}
