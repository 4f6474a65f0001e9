package org.ntrujca.avx2;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.SvesSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ParameterSet;

/** All that is public about a run of the kernel, and so all that may steer it. */
record Workload(
    Ring ring, Weights weights, int candidates, int width, int maskBytes, int head, int tail) {
  private static final int LARGEST_N = 1536;
  private static final int LARGEST_PRODUCT_FORM_N = 1529;
  private static final int LONGEST_SEED = 1000;
  private static final int[] PRIMES = {197, 2027, 4591, 7297, 9829, 10223};

  /** The sizes that each parameter set uses. */
  static List<Workload> ofParameterSets() {
    return ParameterSets.all().stream().flatMap(Workload::of).distinct().toList();
  }

  /** Every {@code step}th ring size, with a modulus of either kind and arbitrary other sizes. */
  static List<Workload> ofRingSizes(int step) {
    return IntStream.iterate(LARGEST_N, n -> n > 0, n -> n - step)
        .boxed()
        .flatMap(n -> Stream.of(Ring.cyclic(n, 2048 << Math.max(0, n % 7 - 3)), primeRing(n)))
        .map(Workload::arbitrary)
        .toList();
  }

  /** The largest sizes of single steps, of SVES and of the KEMs: no call needs more stack. */
  static List<Workload> deepest() {
    int n = LARGEST_PRODUCT_FORM_N;
    Ring ring = Ring.cyclic(n, 2048);
    return List.of(
        new Workload(ring, new Weights(n, n, 4096 - 2 * n), 4096, 16, 4096, LONGEST_SEED, 0),
        new Workload(ring, new Weights(500, 500, 24), 1489, 11, 1024, 0, 126),
        new Workload(Ring.cyclic(n, 16384), new Weights(n, n, 4096 - 2 * n), 0, 11, 0, 0, 0),
        new Workload(Ring.cyclic(1373, 16384), Weights.flat(0), 0, 11, 0, 0, 0),
        new Workload(Ring.cyclic(1373, 4096), Weights.flat(0), 0, 11, 0, 0, 0),
        new Workload(Ring.trinomial(1535, 7297), Weights.flat(1535), 0, 11, 0, 0, 0));
  }

  /** The line that {@code exercise.c} reads. */
  String line() {
    int trinomial = ring.shape() == Ring.Shape.TRINOMIAL ? 1 : 0;
    return String.format(
        "%s %s %s %s %s %s %s %s %s %s %s",
        ring.n(),
        ring.q(),
        trinomial,
        weights.first(),
        weights.second(),
        weights.third(),
        candidates,
        width,
        maskBytes,
        head,
        tail);
  }

  /** A set that SVES uses draws polynomials of r's weights, and a flat g from more candidates. */
  private static Stream<Workload> of(ParameterSet set) {
    if (!(set instanceof SvesSet sves)) {
      return Stream.of(arbitrary(set.ring()));
    }
    int n = set.ring().n();
    return Stream.of(
        of(sves, sves.weights(), sves.candidates()), of(sves, Weights.flat(2 * n / 3), 3 * n / 2));
  }

  private static Workload of(SvesSet set, Weights weights, int candidates) {
    int head = 3 + set.maxMessageLength();
    int tail = set.saltLength() + set.prefixLength();
    return new Workload(
        set.ring(), weights, candidates, set.candidateBits(), set.maskBytes(), head, tail);
  }

  /** Only small rings take the last two primes. */
  private static Ring primeRing(int n) {
    SplittableRandom random = new SplittableRandom(n);
    int q = PRIMES[random.nextInt(n < 768 ? PRIMES.length : PRIMES.length - 2)];
    return random.nextBoolean() ? Ring.cyclic(n, q) : Ring.trinomial(n, q);
  }

  /** Streams are sometimes too short for what is drawn from them. */
  private static Workload arbitrary(Ring ring) {
    int n = ring.n();
    SplittableRandom random = new SplittableRandom(ring.hashCode());
    int most = Math.min(n, 31);
    boolean hasProductForm = ring.shape() == Ring.Shape.CYCLIC && n <= LARGEST_PRODUCT_FORM_N;
    Weights weights =
        random.nextBoolean() || !hasProductForm
            ? Weights.flat(random.nextInt(n + 1))
            : new Weights(
                1 + random.nextInt(most), 1 + random.nextInt(most), 1 + random.nextInt(most));
    int candidates = random.nextInt(2 * weights.total() + 100);
    int width = random.nextInt(Integer.SIZE - Integer.numberOfLeadingZeros(n), 17);
    int head = random.nextInt(LONGEST_SEED + 1);
    int tail = random.nextInt(LONGEST_SEED - head + 1);
    return new Workload(ring, weights, candidates, width, random.nextInt(n / 2 + 20), head, tail);
  }
}
