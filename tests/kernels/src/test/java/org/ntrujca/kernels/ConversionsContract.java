package org.ntrujca.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.support.Seeded;

/** A kernel's conversions and hash against their definitions, written without any tricks. */
@PropertyDefaults(tries = 400, shrinking = ShrinkingMode.OFF)
abstract class ConversionsContract {
  private static final int MAX_N = 1499;
  private static final String SEED = "1363";

  private final Kernel kernel;
  private final Conversions conversions;
  private final Random random = new Random(1);

  ConversionsContract(Kernel kernel) {
    this.kernel = kernel;
    conversions = kernel.conversions();
  }

  @Property(seed = SEED)
  void packWritesTheLowBitsOfEachValue(
      @ForAll @IntRange(max = MAX_N) int n, @ForAll @IntRange(min = 1, max = 15) int width) {
    short[] values = shorts(n, i -> random.nextInt());
    byte[] packed = Seeded.bytes(random, (n * width + 7) / 8);
    conversions.pack(values, width, packed);
    assertArrayEquals(packed(values, width), packed);
  }

  @Property(seed = SEED)
  void unpackIgnoresTheSpareBits(
      @ForAll @IntRange(max = MAX_N) int n, @ForAll @IntRange(min = 1, max = 15) int width) {
    byte[] packed = Seeded.bytes(random, (n * width + 7) / 8);
    short[] values = shorts(n, i -> -1);
    conversions.unpack(packed, width, values);
    assertArrayEquals(shorts(n, i -> number(packed, i, width)), values);
  }

  @Property(seed = SEED)
  void aFlatDrawTakesTheFirstDistinctPositions(
      @ForAll @IntRange(min = 251, max = MAX_N) int n,
      @ForAll @IntRange(min = 8, max = 16) int width,
      @ForAll @IntRange(min = 1, max = 70) int percent) {
    Weights weights = Weights.flat(n * percent / 100);
    checkDraw(Seeded.bytes(random, 16 * n), Math.max(width, bitLength(n)), n, weights);
  }

  @Property(seed = SEED)
  void aPositionMayRecurInAnotherPartButNotInItsOwn(
      @ForAll @IntRange(min = 251, max = MAX_N) int n,
      @ForAll @IntRange(min = 8, max = 15) int leastWidth,
      @ForAll @IntRange(min = 1, max = 31) int maxWeight,
      @ForAll @IntRange(min = 10, max = 400) int choices) {
    int width = Math.max(leastWidth, bitLength(n));
    short[] pool = shorts(maxWeight + choices, i -> random.nextInt());
    byte[] stream = packed(shorts(1500, i -> pool[random.nextInt(pool.length)]), width);
    int[] parts = random.ints(3, 1, maxWeight + 1).toArray();
    checkDraw(stream, width, n, new Weights(parts[0], parts[1], parts[2]));
  }

  @Example
  void aDrawSurvivesTheLongestRunOfDroppedCandidates() {
    for (Weights weights : List.of(new Weights(22, 22, 30), Weights.flat(495))) {
      for (int dropped : new int[] {0, 8191}) {
        for (int run : new int[] {1, 15, 16, 17, 40, 63, 64, 255, 256, 257, 1024, 2000}) {
          short[] candidates = shorts(run + 600, i -> i < run ? dropped : i);
          checkDraw(packed(candidates, 13), 13, 743, weights);
        }
      }
    }
  }

  @Example
  void theLastCandidateBelowTheLimitIsKeptAndTheLimitIsDropped() {
    for (int n = 251; n <= MAX_N; n += 2) {
      for (int width = bitLength(n); width <= 16; width++) {
        int limit = (1 << width) - (1 << width) % n;
        short[] candidates = {(short) limit, (short) (limit - 1), (short) (limit - n), 1, 2};
        checkDraw(packed(candidates, width), width, n, Weights.flat(3));
      }
    }
  }

  @Property(seed = SEED)
  void theMaskComesFromTheFirstBytesBelow243(
      @ForAll @IntRange(min = 1, max = MAX_N) int n,
      @ForAll @IntRange(max = 70) int percentDropped,
      @ForAll boolean subtract) {
    byte[] stream = new byte[n + 200];
    List<Integer> digits = new ArrayList<>();
    int needed = 0;
    for (int i = 0; i < stream.length; i++) {
      boolean drop = random.nextInt(100) < percentDropped;
      int value = drop ? random.nextInt(243, 256) : random.nextInt(243);
      stream[i] = (byte) value;
      needed += digits.size() < n ? 1 : 0;
      for (int weight = 1; weight < 243 && !drop; weight *= 3) {
        digits.add(value / weight % 3);
      }
    }
    int sign = subtract ? -1 : 1;
    short[] before = trits(n);
    for (int count : countsAround(needed, stream.length)) {
      short[] trits = before.clone();
      int enough = conversions.addMask(stream, count, sign, trits);
      assertEquals(mask(count >= needed), enough);
      IntUnaryOperator sum = i -> trit(before[i] + sign * digits.get(i));
      assertArrayEquals(shorts(n, count >= needed ? sum : i -> trit(trits[i])), trits);
    }
  }

  @Property(seed = SEED)
  void threeBitsBecomeTwoTrits(@ForAll @IntRange(max = MAX_N / 2) int groups) {
    byte[] block = Seeded.bytes(random, (3 * groups + 7) / 8);
    short[] expected = new short[2 * groups + 1];
    for (int i = 0; i < groups; i++) {
      expected[2 * i] = (short) trit(number(block, i, 3) / 3);
      expected[2 * i + 1] = (short) trit(number(block, i, 3));
    }
    short[] trits = shorts(expected.length, i -> 7);
    conversions.bitsToTrits(block, trits);
    assertArrayEquals(expected, trits);
  }

  @Property(seed = SEED)
  void twoTritsBecomeThreeBitsUnlessBothAreMinusOne(
      @ForAll @IntRange(min = 1, max = MAX_N / 2) int groups,
      @ForAll @IntRange(max = 2) int illegal) {
    short[] pairs = shorts(groups, i -> random.nextInt(8));
    for (int i = 0; i < illegal; i++) {
      pairs[random.nextBoolean() ? groups - 1 : random.nextInt(groups)] = 8;
    }
    short[] trits = trits(2 * groups + 1);
    for (int i = 0; i < groups; i++) {
      trits[2 * i] = (short) trit(pairs[i] / 3);
      trits[2 * i + 1] = (short) trit(pairs[i]);
    }
    byte[] block = Seeded.bytes(random, (3 * groups + 7) / 8);
    assertEquals(mask(illegal == 0), conversions.tritsToBits(trits, block));
    assertArrayEquals(packed(shorts(groups, i -> Math.min(pairs[i], 7)), 3), block);
  }

  @Example
  void everyCoefficientIsCentredAndThenReduced() {
    for (int q : new int[] {2048, 2879, 4591, 4621, 7879, 9829, 16381, 16384}) {
      for (int n : new int[] {7, 251, 743, MAX_N}) {
        for (int from = 0; from < q; from += n) {
          int first = from;
          short[] element = shorts(n, i -> (first + i) % q);
          short[] trits = shorts(n, i -> 7);
          conversions.centreModulo3(element, q, trits);
          assertArrayEquals(
              shorts(n, i -> trit(2 * element[i] < q ? element[i] : element[i] - q)), trits);
        }
      }
    }
  }

  @Property(seed = SEED)
  void theRarestTritIsCounted(
      @ForAll @IntRange(max = MAX_N) int n,
      @ForAll @IntRange(min = -1, max = 1) int common,
      @ForAll @IntRange(max = 10) int bias) {
    short[] trits = shorts(n, i -> random.nextInt(10) < bias ? common : random.nextInt(-1, 2));
    int[] counts = new int[3];
    for (short trit : trits) {
      counts[trit + 1]++;
    }
    assertEquals(Arrays.stream(counts).min().orElseThrow(), conversions.countRarest(trits));
  }

  @Property(seed = SEED, tries = 40)
  void aDifferenceInAnyPlaceIsSeen(@ForAll @IntRange(max = MAX_N) int n) {
    short[] a = shorts(n, i -> random.nextInt());
    assertEquals(mask(true), conversions.equal(a, a.clone()));
    for (int i = 0; i < n; i++) {
      short[] b = a.clone();
      b[i] ^= (short) (1 << random.nextInt(16));
      assertEquals(mask(false), conversions.equal(a, b));
    }
  }

  @Property(seed = SEED, tries = 200)
  void theHashOfEveryHeadLengthIsTheJdks(
      @ForAll Hash hash,
      @ForAll @IntRange(max = 300) int capacity,
      @ForAll @IntRange(max = 80) int tailLength) {
    byte[] head = Seeded.bytes(random, capacity);
    byte[] tail = Seeded.bytes(random, tailLength);
    MessageDigest jdk = hash.newDigest();
    for (int length = 0; length <= capacity; length++) {
      byte[] digest = Seeded.bytes(random, hash.length());
      kernel.hashHidingLength(hash, head, length, tail, digest);
      jdk.update(head, 0, length);
      assertArrayEquals(jdk.digest(tail), digest, "a head of " + length);
    }
  }

  @Property(seed = SEED, tries = 30)
  void anExpansionThatHidesItsLengthIsTheJdksMgf1(
      @ForAll Hash hash,
      @ForAll @IntRange(max = 130) int capacity,
      @ForAll @IntRange(max = 40) int tailLength) {
    byte[] head = Seeded.bytes(random, capacity);
    byte[] tail = Seeded.bytes(random, tailLength);
    MessageDigest jdk = hash.newDigest();
    for (int length = 0; length <= capacity; length++) {
      byte[] stream = Seeded.bytes(random, (length == 0 ? 256 : 3) * hash.length());
      ByteBuffer expected = ByteBuffer.allocate(stream.length);
      for (int counter = 0; expected.hasRemaining(); counter++) {
        jdk.update(head, 0, length);
        jdk.update(tail);
        expected.put(jdk.digest(ByteBuffer.allocate(4).putInt(counter).array()));
      }
      kernel.expandHidingLength(hash, head, length, tail, stream);
      assertArrayEquals(expected.array(), stream, "a head of " + length);
    }
  }

  @Property(seed = SEED, tries = 200)
  void aHashStreamIsTheJdksDigestOfEachCounter(
      @ForAll Hash hash, @ForAll @IntRange(max = 8192) int length, @ForAll boolean shortCounter) {
    byte[] z = Seeded.bytes(random, hash.length());
    byte[] stream = Seeded.bytes(random, length - length % hash.length());
    int counterLength = shortCounter ? 2 : 4;
    ByteBuffer expected = ByteBuffer.allocate(stream.length);
    MessageDigest jdk = hash.newDigest();
    for (int counter = 0; expected.hasRemaining(); counter++) {
      jdk.update(z);
      jdk.update(ByteBuffer.allocate(4).putInt(counter).position(4 - counterLength));
      expected.put(jdk.digest());
    }

    kernel.hashStream(hash, z, counterLength, stream);

    assertArrayEquals(expected.array(), stream);
  }

  /** Draws with too few candidates, with just enough, and with some to spare. */
  private void checkDraw(byte[] stream, int width, int n, Weights weights) {
    int available = Math.min(8 * stream.length / width, 4096);
    List<Integer> positions = new ArrayList<>();
    int read = 0;
    for (int weight : weights.parts()) {
      Set<Integer> part = new HashSet<>();
      while (part.size() < weight && read < available) {
        int v = number(stream, read++, width);
        if (v < (1 << width) - (1 << width) % n && part.add(v % n)) {
          positions.add(v % n);
        }
      }
    }
    for (int count : countsAround(read, available)) {
      SparsePolynomial drawn = new SparsePolynomial(weights);
      Arrays.fill(drawn.terms(), (short) -1);
      boolean enough = count >= read && positions.size() == weights.total();
      byte[] exact = Arrays.copyOf(stream, (count * width + 7) / 8);
      assertEquals(mask(enough), conversions.drawPositions(exact, count, width, n, drawn));
      if (enough) {
        assertArrayEquals(shorts(positions.size(), positions::get), drawn.terms());
      }
      short[] terms = drawn.terms();
      assertThat(IntStream.range(0, terms.length).map(i -> terms[i] & 0xffff).max().orElse(0))
          .isLessThan(n);
    }
  }

  private int[] countsAround(int needed, int available) {
    int spare = random.nextInt(available - needed + 1);
    return new int[] {random.nextInt(needed), needed - 1, needed, needed + spare};
  }

  private short[] trits(int n) {
    return shorts(n, i -> random.nextInt(-1, 2));
  }

  private static short[] shorts(int n, IntUnaryOperator value) {
    short[] values = new short[n];
    for (int i = 0; i < n; i++) {
      values[i] = (short) value.applyAsInt(i);
    }
    return values;
  }

  private static byte[] packed(short[] values, int width) {
    byte[] packed = new byte[(values.length * width + 7) / 8];
    for (int i = 0; i < values.length * width; i++) {
      int bit = (values[i / width] >> (width - 1 - i % width)) & 1;
      packed[i / 8] |= (byte) (bit << (7 - i % 8));
    }
    return packed;
  }

  private static int number(byte[] packed, int index, int width) {
    int number = 0;
    for (int i = index * width; i < (index + 1) * width; i++) {
      number = 2 * number + ((packed[i / 8] >> (7 - i % 8)) & 1);
    }
    return number;
  }

  private static int bitLength(int n) {
    return BigInteger.valueOf(n).bitLength();
  }

  private static int trit(int value) {
    return Math.floorMod(value + 1, 3) - 1;
  }

  private static int mask(boolean truth) {
    return truth ? -1 : 0;
  }
}
