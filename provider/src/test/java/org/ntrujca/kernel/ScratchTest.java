package org.ntrujca.kernel;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/** Working memory keeps nothing of an operation, and is never lent twice. */
class ScratchTest {
  private final Random random = new Random(1499);

  /** Growing and shrinking sizes, as in a process that uses several sets. */
  static List<Ring> rings() {
    return List.of(
        Ring.cyclic(743, 2048),
        Ring.cyclic(1499, 2048),
        Ring.cyclic(251, 197),
        Ring.trinomial(1277, 7879),
        Ring.trinomial(761, 3));
  }

  @ParameterizedTest
  @MethodSource("rings")
  void everyOperationLeavesTheScratchBlank(Ring ring) throws ReflectiveOperationException {
    Arithmetic arithmetic = PortableKernel.INSTANCE.arithmetic(ring);
    short[] element = draw(ring, 0, ring.q());
    short[] trits = draw(ring, -1, 2);
    short[] result = ring.zero();
    SparsePolynomial sparse =
        sparse(ring.shape() == Ring.Shape.CYCLIC ? new Weights(8, 8, 8) : Weights.flat(24));
    Kernel kernel = PortableKernel.INSTANCE;
    Conversions conversions = kernel.conversions();
    byte[] bytes = new byte[ring.n()];
    random.nextBytes(bytes);
    List<Runnable> operations =
        List.of(
            () -> arithmetic.prepareDense(element).times(sparse, result),
            () -> arithmetic.prepareSparse(sparse).times(element, result),
            () -> arithmetic.prepareElement(element).times(trits, result),
            () -> arithmetic.prepareTrits(trits).times(element, result),
            () -> arithmetic.multiply(element, element, result),
            () -> arithmetic.invert(element, result),
            () -> arithmetic.expand(sparse, result),
            () -> arithmetic.multiplyByTrits(trits, element, result),
            () -> conversions.drawPositions(bytes, 99, 11, ring.n(), sparse(sparse.weights())),
            () -> conversions.addMask(bytes, bytes.length, 1, trits.clone()),
            () -> kernel.hashHidingLength(Hash.SHA1, bytes, 99, bytes, new byte[20]),
            () -> kernel.hashHidingLength(Hash.SHA256, bytes, 99, bytes, new byte[32]),
            () -> kernel.hashHidingLength(Hash.SHA512, bytes, 99, bytes, new byte[64]),
            () -> kernel.keyStream(Arrays.copyOf(bytes, 32), 1, bytes.clone()),
            () -> kernel.sort(random.ints(ring.n()).toArray()));
    for (Runnable operation : operations) {
      operation.run();
      try (Scratch scratch = Scratch.borrow()) {
        assertTrue(isBlank(scratch), "operation " + operations.indexOf(operation));
      }
    }
  }

  /** The control of the test above: it inspects the right scratch, and would see a number in it. */
  @Test
  void aThreadGetsItsScratchBackWiped() throws ReflectiveOperationException {
    Scratch first = Scratch.borrow();
    try (first) {
      first.longs(72)[71] = 1;
      assertFalse(isBlank(first));
    }
    try (Scratch second = Scratch.borrow()) {
      assertSame(first, second);
      assertTrue(isBlank(second));
    }
  }

  @Test
  void anArrayHasExactlyItsLengthAndIsLentOnceInALoanButAgainInTheNext() {
    Pool<Scratch> pool = new Pool<>(1, Scratch::new);
    List<short[]> lent;
    try (Scratch scratch = pool.take()) {
      lent = List.of(scratch.shorts(5), scratch.shorts(5), scratch.shorts(5 + 256));
    }
    assertEquals(List.of(5, 5, 261), lent.stream().distinct().map(each -> each.length).toList());

    try (Scratch scratch = pool.take()) {
      assertEquals(5, scratch.ints(5).length);
      assertTrue(lent.contains(scratch.shorts(5)));
    }
  }

  @Test
  void aScratchThatHasGrownLargeIsWipedAndLetGo() {
    Pool<Scratch> pool = new Pool<>(1, Scratch::new);
    Scratch large = pool.take();
    List<byte[]> lent = IntStream.range(1, 1000).mapToObj(large::bytes).toList();
    lent.forEach(array -> array[0] = 1);
    large.close();

    assertTrue(lent.stream().allMatch(array -> array[0] == 0));
    assertNotSame(large, pool.take());
  }

  /** An {@code Error} in {@code close} ends no loan. */
  @Test
  void loansThatNeverEndAreMadeGood() {
    int count = 8 * Runtime.getRuntime().availableProcessors();
    Set<Scratch> lost = Stream.generate(Scratch::borrow).limit(count).collect(Collectors.toSet());
    assertEquals(count, lost.size());

    Scratch next = Scratch.borrow();
    next.close();
    assertFalse(lost.contains(next));
    try (Scratch again = Scratch.borrow()) {
      assertSame(next, again);
    }
  }

  @ParameterizedTest
  @MethodSource("rings")
  void aFactorOfTritsOutlivesItsSourceAndIsErasedByWiping(Ring ring) {
    Arithmetic arithmetic = PortableKernel.INSTANCE.arithmetic(ring);
    short[] element = draw(ring, 0, ring.q());
    short[] trits = ring.zero();
    trits[0] = 1;
    Factor<short[]> one = arithmetic.prepareTrits(trits);
    trits[0] = 0;

    short[] product = ring.zero();
    one.times(element, product);
    assertArrayEquals(element, product);
    one.wipe();
    one.times(element, product);
    assertArrayEquals(ring.zero(), product);
  }

  private short[] draw(Ring ring, int from, int to) {
    short[] polynomial = ring.zero();
    for (int i = 0; i < polynomial.length; i++) {
      polynomial[i] = (short) random.nextInt(from, to);
    }
    return polynomial;
  }

  private static SparsePolynomial sparse(Weights weights) {
    SparsePolynomial sparse = new SparsePolynomial(weights);
    IntStream.range(0, weights.total())
        .forEach(t -> sparse.terms()[t] = (short) (10 * t + t % 2 * SparsePolynomial.NEGATIVE));
    return sparse;
  }

  /** Whether every number in the memory that the scratch keeps is zero, however deeply it nests. */
  private static boolean isBlank(Object object) throws ReflectiveOperationException {
    if (object instanceof Number number) {
      return number.doubleValue() == 0;
    }
    List<Object> parts = new ArrayList<>();
    if (object instanceof Scratch) {
      for (Object stock : (List<?>) field(object, "stocks")) {
        parts.addAll((List<?>) field(stock, "items"));
      }
    } else if (object.getClass().isArray()) {
      IntStream.range(0, Array.getLength(object)).forEach(i -> parts.add(Array.get(object, i)));
    } else {
      parts.addAll(List.of(field(object, "re"), field(object, "im")));
    }
    for (Object part : parts) {
      if (!isBlank(part)) {
        return false;
      }
    }
    return true;
  }

  private static Object field(Object owner, String name) throws ReflectiveOperationException {
    Field field = owner.getClass().getDeclaredField(name);
    field.setAccessible(true);
    return field.get(owner);
  }
}
