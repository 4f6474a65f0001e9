package org.ntrujca.jmh.security;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.math3.primes.Primes;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.ntrukem.NtruKemSet;
import org.ntrujca.family.prime.LprimeSet;
import org.ntrujca.family.prime.SntrupSet;
import org.ntrujca.family.sves.dialect.DialectSet;
import org.ntrujca.family.sves.draft.DraftSet;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.family.sves.iit.IitSet;
import org.ntrujca.jmh.Refusal;
import org.ntrujca.jmh.kernel.Problem;
import org.ntrujca.jmh.security.CoreSvp.Attack;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ParameterSet;

/** What the estimates need to know of a set's keys. */
sealed interface KeyModel {
  /** Beyond this the estimates would take minutes. */
  int MAX_N = 4096;

  /** Rounding to a multiple of 3 adds a uniform trit. */
  double ROUNDING_VARIANCE = 2.0 / 3;

  /** As Schanck's estimator has it. */
  double HRSS_VARIANCE = 10.0 / 16;

  /** The primal attack, which is the one that a set's figure quotes. */
  Optional<Attack> coreSvp(Sieve sieve);

  /** One of the provider's sets, one of {@link Problem}'s forms, or one like p761-q4591-t143. */
  static KeyModel named(String name) {
    Optional<ParameterSet> set = ParameterSets.find(name);
    if (set.isPresent()) {
      return of(set.get());
    }
    return StreamlinedPrime.parse(name)
        .or(() -> Variances.parse(name))
        .orElseThrow(
            () ->
                new Refusal(
                    "Unknown set \"%s\": name one of the provider's, or write your own like %s, or like p761-q4591-t143"
                        .formatted(name, Problem.FORMS)));
  }

  static KeyModel of(ParameterSet set) {
    int n = set.ring().n();
    int q = set.ring().q();
    if (set instanceof SntrupSet prime) {
      return new StreamlinedPrime(n, q, prime.weight() / 2);
    } else if (set instanceof LprimeSet lprime) {
      return new Variances(n, q, (double) lprime.weight() / n, ROUNDING_VARIANCE);
    } else if (set instanceof NtruKemSet kem) {
      double variance = kem.weight() == NtruKemSet.ANY ? HRSS_VARIANCE : kem.weight() / (n - 1.0);
      return new Variances(n - 1, q, variance, variance);
    } else if (set instanceof EessSet eess) {
      return Variances.ternary(n, q, eess.weights(), 2 * eess.dg() + 1);
    } else if (set instanceof DialectSet dialect) {
      return Variances.ternary(n, q, dialect.weightsOfF(), dialect.weightOfG());
    } else if (set instanceof IitSet iit) {
      return Variances.ternary(n, q, iit.weights(), iit.dg());
    } else if (set instanceof DraftSet draft) {
      return Variances.binary(n, q, draft.weights(), draft.dg());
    }
    throw new Refusal("There is no model of the keys of " + set.name());
  }

  /**
   * A secret and an error, known by their variances. In NTRUEncrypt, with f = 1 + pF, the key
   * equation is h/p + h·F = g, so the secret is F and the error is g.
   */
  record Variances(int n, int q, double vs, double ve) implements KeyModel {
    /** A form of {@link Problem}, and perhaps g's number of terms of each sign. */
    private static final Pattern OWN = Pattern.compile("(?i)(N\\d.*?)(?:-g(\\d{1,9}))?");

    static Variances ternary(int n, int q, Weights f, int termsOfG) {
      double squaredLength = (double) f.first() * f.second() + f.third();
      return new Variances(n, q, squaredLength / n, (double) termsOfG / n);
    }

    /** The attacker subtracts the known means. */
    static Variances binary(int n, int q, Weights f, int onesOfG) {
      double vs = n * variance(f.first(), n) * variance(f.second(), n) + variance(f.third(), n);
      return new Variances(n, q, vs, variance(onesOfG, n));
    }

    /** Unless it is given, g is as in the standards: its values are equally frequent. */
    private static Optional<KeyModel> parse(String name) {
      Matcher own = OWN.matcher(name);
      if (!own.matches()) {
        return Optional.empty();
      }
      Problem f = Problem.named(own.group(1));
      int n = f.n();
      Refusal.unless(50 <= n && n <= MAX_N, name + ": N must be from 50 to " + MAX_N);
      int dg = own.group(2) != null ? Integer.parseInt(own.group(2)) : n / (f.binary() ? 2 : 3);
      int terms = f.binary() ? dg : 2 * dg + 1;
      Refusal.unless(dg >= 1 && terms <= n, name + ": g must have from 1 to N terms");
      Variances keys =
          f.binary() ? binary(n, f.q(), f.weights(), dg) : ternary(n, f.q(), f.weights(), terms);
      Refusal.unless(
          keys.vs > 0 && keys.ve > 0, name + ": a binary polynomial of N terms is no secret");
      return Optional.of(keys);
    }

    private static double variance(int ones, int n) {
      return (double) ones / n * (n - ones) / n;
    }

    @Override
    public Optional<Attack> coreSvp(Sieve sieve) {
      return CoreSvp.primal(n, q, vs, ve);
    }

    /** The dual attack's formula is for one variance, so the two must be within 1%. */
    Optional<Attack> dual(Sieve sieve) {
      return Math.abs(vs / ve - 1) < 0.01
          ? CoreSvp.dual(n, q, (vs + ve) / 2, sieve)
          : Optional.empty();
    }
  }

  /** Streamlined NTRU Prime, whose f has weight 2t. */
  record StreamlinedPrime(int p, int q, int t) implements KeyModel {
    private static final Pattern OWN = Pattern.compile("(?i)p(\\d{1,9})-q(\\d{1,6})-t(\\d{1,9})");

    private static Optional<KeyModel> parse(String name) {
      Matcher own = OWN.matcher(name);
      if (!own.matches()) {
        return Optional.empty();
      }
      int p = Integer.parseInt(own.group(1));
      int q = Integer.parseInt(own.group(2));
      int t = Integer.parseInt(own.group(3));
      Refusal.unless(
          100 < p && p <= MAX_N && Primes.isPrime(p),
          name + ": p must be a prime from 101 to " + MAX_N);
      Refusal.unless(q > 2 && Primes.isPrime(q), name + ": q must be an odd prime");
      Refusal.unless(1 <= t && 2 * t <= p, name + ": t must be from 1 to p/2");
      return Optional.of(new StreamlinedPrime(p, q, t));
    }

    @Override
    public Optional<Attack> coreSvp(Sieve sieve) {
      return CoreSvp.primalWithBet(p, q, 2 * t, sieve);
    }

    HybridEstimate hybrid() {
      return new HybridEstimate(p, q, t);
    }
  }
}
