package org.ntrujca.jmh.kernel;

import java.util.Random;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.KeySampler;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.Seed;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.jmh.Timed;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Workspace;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The arithmetic and the hashing of each whole operation, without the rest. Hashing includes
 * turning the digests into positions and trits.
 */
public class ShareBenchmark extends Timed {
  private static final int IDENTIFIER_LENGTH = 3;
  private static final int HEAD_LENGTH = IDENTIFIER_LENGTH + Contender.MESSAGE_LENGTH;

  @Param({"avx2", "java"})
  public String kernel;

  /** Any EESS #1 set. */
  @Param({"ees743ep1", "ntru743-flat"})
  public String set;

  private final Random random = new Random(743);
  private EessSet sizes;
  private Profile profile;
  private Multiplier multiplier;
  private Arithmetic arithmetic;
  private short[] dense;
  private short[] small;
  private short[] result;
  private SparsePolynomial r;
  private SparsePolynomial g;
  private Factor<SparsePolynomial> h;
  private Factor<short[]> bigF;
  private byte[] head;
  private byte[] tail;
  private byte[] seed;

  @Setup
  public void load() {
    Workload workload = new Workload(set);
    sizes = (EessSet) ParameterSets.named(set);
    profile = sizes.profile();
    multiplier = workload.kernel(kernel).ownMultiplier();
    arithmetic = multiplier.kernel().arithmetic(workload.ring);
    dense = workload.element();
    small = workload.zero();
    result = workload.zero();
    try (Workspace work = new Workspace(workload.ring, multiplier)) {
      r = draw(sizes.weights(), work).copy();
      g = drawG(work).copy();
    }
    h = arithmetic.prepareDense(dense);
    bigF = arithmetic.prepareSparse(r);
    head = new byte[IDENTIFIER_LENGTH + sizes.maxMessageLength()];
    tail = new byte[sizes.saltLength() + sizes.prefixLength()];
    seed = new byte[HEAD_LENGTH + tail.length];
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
  public int keygenHashing() {
    try (Workspace work = new Workspace(sizes.ring(), multiplier)) {
      return draw(sizes.weights(), work).terms()[0] + drawG(work).terms()[0];
    }
  }

  @Benchmark
  public short[] encryptArithmetic() {
    h.times(r, result);
    return result;
  }

  @Benchmark
  public int encryptHashing() {
    try (Workspace work = new Workspace(sizes.ring(), multiplier)) {
      return drawRAndMask(Seed.of(sizes.hash(), seed, work), work);
    }
  }

  @Benchmark
  public short[] decryptArithmetic() {
    bigF.times(dense, result);
    return encryptArithmetic();
  }

  @Benchmark
  public int decryptHashing() {
    try (Workspace work = new Workspace(sizes.ring(), multiplier)) {
      Seed ofSecretLength =
          new Seed(sizes.hash(), work) {
            @Override
            public void hash(byte[] noSuffix, byte[] z, int atStart) {
              work.kernel().hashHidingLength(sizes.hash(), head, HEAD_LENGTH, tail, z);
            }
          };
      return drawRAndMask(ofSecretLength, work);
    }
  }

  private SparsePolynomial drawG(Workspace work) {
    return draw(Weights.flat(2 * sizes.dg() + 1), work);
  }

  private SparsePolynomial draw(Weights weights, Workspace work) {
    return new KeySampler(sizes, random::nextBytes, work).draw(weights);
  }

  private int drawRAndMask(Seed ofR, Workspace work) {
    profile.blinding().draw(ofR, work);
    profile.mask().apply(work.zero(), Mask.ADD, dense, work);
    return work.verdict();
  }
}
