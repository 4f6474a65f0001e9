package org.ntrujca.jmh.kernel;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.ring.Primes;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ParameterSet;

/**
 * A ring and the form of a sparse operand: those of a set of {@code NTRUSVES}, or one's own.
 *
 * @param binary whether all terms are positive. Otherwise half of each part's are negative
 */
public record Problem(
    String name, int n, int q, Ring.Shape shape, Weights weights, boolean binary) {
  public static final String FORMS = "N509-q2048-d100, N509-q2048-t100 or N509-q2048-p9.8.5";

  /** Our own sweeps also write a binary product form, as d9.8.5. */
  private static final Pattern OWN =
      Pattern.compile("(?i)N(#)-q(#)-([dt]#|[dp]#\\.#\\.#)".replace("#", "\\d{1,9}"));

  /** A term has fifteen bits for its position. */
  private static final int MAX_N = SparsePolynomial.NEGATIVE - 1;

  public static Problem named(String name) {
    Matcher own = OWN.matcher(name);
    if (own.matches()) {
      String operand = own.group(3).toLowerCase(Locale.ROOT);
      int[] d =
          Arrays.stream(operand.substring(1).split("\\.")).mapToInt(Integer::parseInt).toArray();
      return of(
          Integer.parseInt(own.group(1)),
          Integer.parseInt(own.group(2)),
          operand.startsWith("d"),
          d);
    }
    ParameterSet found =
        ParameterSets.find(name)
            .orElseThrow(
                () ->
                    new Refusal(
                        "Unknown set \"%s\": name one of the provider's, or write your own like %s"
                            .formatted(name, FORMS)));
    if (!(found instanceof SvesSet set)) {
      throw new Refusal(name + " is not a set of NTRUSVES");
    }
    Ring ring = set.ring();
    return new Problem(
        set.name(), ring.n(), ring.q(), ring.shape(), set.weights(), set instanceof DraftSet);
  }

  /** Modulo x^N - 1, with one part or three, each with d terms of each sign that it has. */
  public static Problem of(int n, int q, boolean binary, int... d) {
    String form = binary ? "d" : d.length == 1 ? "t" : "p";
    String name =
        "N"
            + n
            + "-q"
            + q
            + "-"
            + form
            + Arrays.stream(d).mapToObj(String::valueOf).collect(joining("."));
    Refusal.unless(2 <= n && n <= MAX_N, name + ": N must be from 2 to " + MAX_N);
    Refusal.unless(q >= 3, name + ": q must be at least 3");
    int[] terms = Arrays.stream(d).map(each -> binary ? each : 2 * each).toArray();
    for (int weight : terms) {
      Refusal.unless(
          1 <= weight && weight <= n,
          name + ": a polynomial must have from 1 to N terms, not " + weight);
    }
    Weights weights =
        d.length == 1 ? Weights.flat(terms[0]) : new Weights(terms[0], terms[1], terms[2]);
    return new Problem(name, n, q, Ring.Shape.CYCLIC, weights, binary);
  }

  /** The d of each part, as {@link #of} takes them. */
  public int[] d() {
    return Arrays.stream(weights.parts()).map(terms -> binary ? terms : terms / 2).toArray();
  }

  public Ring ring() {
    Refusal.unless(
        q < 1 << 14 && (Integer.bitCount(q) == 1 || Primes.isPrime(q)),
        name + ": q must be a prime or a power of two, and below 16384");
    return new Ring(n, q, shape);
  }
}
