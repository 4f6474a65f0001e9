package org.ntrujca.jmh.kernel;

import java.security.MessageDigest;
import java.util.Random;
import org.ntrujca.jmh.Timed;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.sves.HashStream;
import org.ntrujca.scheme.sves.KeySampler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The arithmetic and the hashing of each whole operation, without the rest. Hashing includes
 * turning the digests into positions and trits.
 */
public class ShareBenchmark extends Timed {
  private static final int IDENTIFIER_LENGTH = 3;

  @Param({"avx2", "java"})
  public String kernel;

  /** Any EESS #1 set. */
  @Param({"ees743ep1", "ntru743-flat"})
  public String set;

  private EessSet sizes;
  private Kernel routines;
  private Arithmetic arithmetic;
  private KeySampler sampler;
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
    Workload workload = new Workload(set);
    sizes = (EessSet) workload.set;
    routines = workload.kernel(kernel);
    arithmetic = routines.arithmetic(workload.ring);
    sampler = new KeySampler(sizes, routines.conversions(), new Random(743)::nextBytes);
    dense = workload.element();
    result = workload.zero();
    trits = workload.zero();
    r = sampler.draw(sizes.weights());
    g = drawG();
    h = arithmetic.prepareDense(dense);
    bigF = arithmetic.prepareSparse(r);

    int streamLength = (sizes.candidates() * sizes.candidateBits() + 7) / 8;
    digest = sizes.hash().newDigest();
    positions = new HashStream(sizes.hash(), streamLength);
    mask = new HashStream(sizes.hash(), sizes.maskBytes());
    head = new byte[IDENTIFIER_LENGTH + sizes.maxMessageLength()];
    tail = new byte[sizes.saltLength() + sizes.prefixLength()];
    small = workload.zero();
    z = new byte[sizes.hash().length()];
    maskSeed = new byte[(sizes.ring().n() + 3) / 4];
  }

  /** Expands F, inverts, and multiplies by g. */
  @Benchmark
  public short[] keygenArithmetic() {
    arithmetic.expand(r, small);
    arithmetic.invertFast(small, r.weights(), result);
    arithmetic.expand(g, small);
    arithmetic.multiplyByTrits(small, dense, result);
    return result;
  }

  @Benchmark
  public Object[] keygenHashing() {
    return new Object[] {sampler.draw(sizes.weights()), drawG()};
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
    routines.hashHidingLength(sizes.hash(), head, headLength, tail, z);
    return drawRAndMask(z);
  }

  private SparsePolynomial drawG() {
    return sampler.draw(Weights.flat(2 * sizes.dg() + 1));
  }

  private int drawRAndMask(byte[] seed) {
    int n = sizes.ring().n();
    Conversions conversions = routines.conversions();
    byte[] candidates = positions.expand(seed);
    return conversions.drawPositions(candidates, sizes.candidates(), sizes.candidateBits(), n, r)
        & conversions.addMask(mask.expand(digest.digest(maskSeed)), sizes.maskBytes(), 1, trits);
  }
}
