package org.ntrujca.scheme;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.kernel.Pool;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * Where one operation computes. Every array that it returns is new to that operation, and is wiped
 * when the workspace is closed; what must outlive that is copied. So a scheme gives each quantity a
 * name and an array of its own, and says nothing of memory. Not thread-safe.
 *
 * <p>It also gathers the operation's secret checks into one verdict.
 */
public final class Workspace implements AutoCloseable {
  private static final Pool<Scratch> POOL = new Pool<>(Pool.SLOTS_FOR_ALL_THREADS, Scratch::new);

  private final Ring ring;
  private final Multiplier multiplier;
  private final Scratch scratch = POOL.take();
  private @Nullable MessageDigest digest;
  private @Nullable Hash hashOfDigest;
  private int verdict = Masks.TRUE;

  public Workspace(Ring ring, Multiplier multiplier) {
    this.ring = ring;
    this.multiplier = multiplier;
  }

  public Ring ring() {
    return ring;
  }

  public Multiplier multiplier() {
    return multiplier;
  }

  public Kernel kernel() {
    return multiplier.kernel();
  }

  public Conversions conversions() {
    return kernel().conversions();
  }

  /** Adds a check, given as a mask. The operation goes on as if it had passed. */
  public void require(int check) {
    verdict &= check;
  }

  /** A mask: whether every check has passed. */
  public int verdict() {
    return verdict;
  }

  public byte[] bytes(int length) {
    return scratch.bytes(length);
  }

  public short[] shorts(int length) {
    return scratch.shorts(length);
  }

  public int[] ints(int length) {
    return scratch.ints(length);
  }

  /**
   * The operation's one digest of this hash, so whoever starts a hash finishes it before another.
   * It is new, since one that has ever run without the JDK's intrinsic stays slower for good.
   */
  public MessageDigest digest(Hash hash) {
    if (digest == null || hash != hashOfDigest) {
      eraseDigest();
      digest = hash.newDigest();
      hashOfDigest = hash;
    }
    return digest;
  }

  public byte[] copyOf(byte[] bytes, int from, int to) {
    byte[] copy = bytes(to - from);
    System.arraycopy(bytes, from, copy, 0, copy.length);
    return copy;
  }

  public byte[] join(byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    ByteBuffer joined = ByteBuffer.wrap(bytes(length));
    for (byte[] part : parts) {
      joined.put(part);
    }
    return joined.array();
  }

  /** A copy of one of two arrays of one length, which does not show which. */
  public byte[] select(int mask, byte[] ifTrue, byte[] ifFalse) {
    byte[] chosen = bytes(ifTrue.length);
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = (byte) Masks.select(mask, ifTrue[i], ifFalse[i]);
    }
    return chosen;
  }

  public short[] zero() {
    return shorts(ring.n());
  }

  public short[] one() {
    short[] one = zero();
    one[0] = 1;
    return one;
  }

  public short[] copyOf(short[] polynomial) {
    short[] copy = zero();
    System.arraycopy(polynomial, 0, copy, 0, copy.length);
    return copy;
  }

  /** A polynomial whose terms are yet to be written. */
  public SparsePolynomial sparse(Weights weights) {
    return new SparsePolynomial(weights, shorts(weights.total()));
  }

  /** A sparse polynomial as an element of the ring modulo this number. */
  public short[] expand(SparsePolynomial sparse, int modulus) {
    short[] element = zero();
    kernel().arithmetic(ring.modulo(modulus)).expand(sparse, element);
    return element;
  }

  /** Trits as an element of the ring modulo this number. */
  public short[] element(short[] trits, int modulus) {
    short[] element = zero();
    for (int i = 0; i < element.length; i++) {
      element[i] = (short) (trits[i] + (modulus & (trits[i] >> 15)));
    }
    return element;
  }

  /** a + b, for an element a and coefficients of b in [-q, q]. */
  public short[] plus(short[] a, short[] b) {
    short[] sum = zero();
    ring.add(a, b, sum);
    return sum;
  }

  /** a - b, likewise. */
  public short[] minus(short[] a, short[] b) {
    short[] difference = zero();
    ring.subtract(a, b, difference);
    return difference;
  }

  /** a + 3b, for two elements. */
  public short[] plusTriple(short[] a, short[] b) {
    short[] sum = zero();
    ring.addTriple(a, b, sum);
    return sum;
  }

  /** a·b for two elements, with nothing prepared. */
  public short[] product(short[] a, short[] b) {
    short[] product = zero();
    kernel().arithmetic(ring).multiply(a, b, product);
    return product;
  }

  /** The same for trits and an element, modulo this number. */
  public short[] productOfTrits(short[] trits, short[] a, int modulus) {
    short[] product = zero();
    kernel().arithmetic(ring.modulo(modulus)).multiplyByTrits(trits, a, product);
    return product;
  }

  public <T> short[] times(Factor<T> factor, T operand) {
    short[] product = zero();
    factor.times(operand, product);
    return product;
  }

  /** For a key's secret polynomial. */
  public <T> short[] times(Precomputed<T> factor, T operand) {
    try (Precomputed.Loan<T> loan = factor.lend(multiplier)) {
      return times(loan.factor(), operand);
    }
  }

  /** The inverse of an element modulo this number, or null. That there is none is not hidden. */
  public short @Nullable [] inverse(short[] element, int modulus) {
    short[] inverse = zero();
    int invertible = kernel().arithmetic(ring.modulo(modulus)).invert(element, inverse);
    return invertible != 0 ? inverse : null;
  }

  /** The representatives in [-modulus/2, modulus/2) of an element's coefficients. */
  public short[] centred(short[] element, int modulus) {
    Ring reduced = ring.modulo(modulus);
    short[] centred = zero();
    for (int i = 0; i < centred.length; i++) {
      centred[i] = (short) reduced.centre(element[i]);
    }
    return centred;
  }

  /** Centres an element modulo this number, and reduces it to trits. */
  public short[] trits(short[] element, int modulus) {
    short[] trits = zero();
    conversions().centreModulo3(element, modulus, trits);
    return trits;
  }

  @Override
  public void close() {
    scratch.close();
    eraseDigest();
  }

  /** Left alone, it would keep its last block and its result. */
  private void eraseDigest() {
    if (digest != null) {
      digest.reset();
    }
  }
}
