package org.ntrujca.jmh.kernel;

import java.security.MessageDigest;
import java.util.concurrent.TimeUnit;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.sves.HashStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The arithmetic and the hashing of each whole operation, without the rest. Hashing includes
 * turning the digests into positions and trits.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class ShareBenchmark {
  private static final int IDENTIFIER_LENGTH = 3;

  @Param({"avx2", "java"})
  public String kernel;

  /** Any EESS #1 set. */
  @Param({"ees743ep1", Inputs.FLAT})
  public String set;

  private Inputs inputs;
  private EessSet sizes;
  private short[] dense;
  private short[] small;
  private short[] result;
  private short[] trits;
  private SparsePolynomial r;
  private SparsePolynomial g;
  private Factor<SparsePolynomial> h;
  private Factor<short[]> bigF;

  private MessageDigest digest;
  private HashStream positions;
  private HashStream mask;
  private byte[] head;
  private byte[] tail;
  private byte[] z;
  private byte[] maskSeed;

  @Setup
  public void load() {
    inputs = new Inputs(kernel, set);
    sizes = inputs.set;
    dense = inputs.element();
    result = sizes.ring().zero();
    trits = sizes.ring().zero();
    r = inputs.sparse();
    g = drawG();
    h = inputs.arithmetic.prepareDense(dense);
    bigF = inputs.arithmetic.prepareSparse(r);

    int streamLength = (sizes.candidates() * sizes.candidateBits() + 7) / 8;
    digest = sizes.hash().newDigest();
    positions = new HashStream(sizes.hash(), streamLength);
    mask = new HashStream(sizes.hash(), sizes.maskBytes());
    head = new byte[IDENTIFIER_LENGTH + sizes.maxMessageLength()];
    tail = new byte[sizes.saltLength() + sizes.prefixLength()];
    small = sizes.ring().zero();
    z = new byte[sizes.hash().length()];
    maskSeed = new byte[(sizes.ring().n() + 3) / 4];
  }

  /** Expands F, inverts, and multiplies by g. */
  @Benchmark
  public short[] keygenArithmetic() {
    inputs.arithmetic.expand(r, small);
    inputs.arithmetic.invertFast(small, r.weights(), result);
    inputs.arithmetic.expand(g, small);
    inputs.arithmetic.multiplyByTrits(small, dense, result);
    return result;
  }

  @Benchmark
  public Object[] keygenHashing() {
    return new Object[] {inputs.sparse(), drawG()};
  }

  @Benchmark
  public short[] encryptArithmetic() {
    h.times(r, result);
    return result;
  }

  @Benchmark
  public int encryptHashing() {
    digest.update(head, 0, IDENTIFIER_LENGTH + Contender.MESSAGE_LENGTH);
    return drawRAndMask(digest.digest(tail));
  }

  @Benchmark
  public short[] decryptArithmetic() {
    bigF.times(dense, result);
    return encryptArithmetic();
  }

  @Benchmark
  public int decryptHashing() {
    int headLength = IDENTIFIER_LENGTH + Contender.MESSAGE_LENGTH;
    inputs.kernel.hashHidingLength(sizes.hash(), head, headLength, tail, z);
    return drawRAndMask(z);
  }

  private SparsePolynomial drawG() {
    return inputs.sampler.draw(Weights.flat(2 * sizes.dg() + 1));
  }

  private int drawRAndMask(byte[] seed) {
    int n = sizes.ring().n();
    Conversions conversions = inputs.kernel.conversions();
    byte[] candidates = positions.expand(seed);
    return conversions.drawPositions(candidates, sizes.candidates(), sizes.candidateBits(), n, r)
        & conversions.addMask(mask.expand(digest.digest(maskSeed)), sizes.maskBytes(), 1, trits);
  }
}
