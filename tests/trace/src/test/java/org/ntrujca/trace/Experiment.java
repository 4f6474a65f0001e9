package org.ntrujca.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.ntrujca.trace.Disclosure.Kind;
import org.ntrujca.trace.recorder.Site;
import org.ntrujca.trace.recorder.Trace;

/**
 * Runs of one operation on different secrets. Two with the same public outcome must have the same
 * trace. Any other two must have the same trace up to a place that is listed as revealing a secret.
 */
final class Experiment {
  /** The outcome of a run whose retries cannot be counted from outside. It is like no other. */
  static final String UNSEEN = "an unseen outcome";

  private record Run(String name, Trace trace) {
    boolean hasOutcomeOf(Run other) {
      return !trace.result().equals(UNSEEN) && trace.result().equals(other.trace.result());
    }

    @Override
    public String toString() {
      return name + " (" + trace.result() + ")";
    }
  }

  private final Disclosures disclosures;

  /** The first run with each trace. */
  private final List<Run> distinct = new ArrayList<>();

  private int runs;

  Experiment(Disclosures disclosures) {
    this.disclosures = disclosures;
  }

  /** Traces an operation that returns its public outcome, and compares it with the earlier ones. */
  void run(String name, Callable<String> operation) throws Exception {
    Run run = new Run(name, Trace.of(operation, site -> disclosures.lists(Kind.PUBLIC, site)));
    runs++;
    for (Run earlier : distinct) {
      Site parting = earlier.trace.partingFrom(run.trace).orElse(null);
      if (parting == null) {
        earlier.trace.ignoredDifferencesFrom(run.trace).forEach(disclosures::noteDifferenceAt);
        return;
      }
      if (run.hasOutcomeOf(earlier) || !disclosures.lists(Kind.REVEALS, parting)) {
        fail("The traces part at %s.%nThe runs are %s and %s.", parting, earlier, run);
      }
    }
    distinct.add(run);
  }

  /** How many runs have had the trace of an earlier one, to its end. */
  int fullComparisons() {
    return runs - distinct.size();
  }

  /** Runs that all part early would leave the rest of the operation untested. */
  void requireOneFullComparison() {
    assertThat(fullComparisons()).as("runs of %d that were compared in full", runs).isPositive();
  }
}
