package org.ntrujca.jmh.kernel;

import java.util.stream.IntStream;
import net.sf.ntru.polynomial.IntegerPolynomial;
import org.ntrujca.jmh.Timed;
import org.ntrujca.kernel.Arithmetic;
import org.ntrujca.ring.SparsePolynomial;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A uniform element times a small one, with nothing prepared. JNI and wiping are included. */
public class ProductBenchmark extends Timed {
  /** Fixed operands are so many copies of one, so that the caches favour them no more. */
  private static final int POOL = 64;

  @Param({"avx2", "java"})
  public String kernel;

  /** A set whose r is flat. */
  @Param("ntru743-flat")
  public String set;

  /** How many operands change from call to call: none, the small one, or both. */
  @Param("2")
  public int changing;

  private final short[][] dense = new short[POOL][];
  private final short[][] small = new short[POOL][];
  private final IntegerPolynomial[] peerDense = new IntegerPolynomial[POOL];
  private final IntegerPolynomial[] peerSmall = new IntegerPolynomial[POOL];
  private Arithmetic arithmetic;
  private short[] product;
  private int q;
  private int turn;

  @Setup
  public void load() {
    Workload workload = new Workload(set);
    arithmetic = workload.kernel(kernel).arithmetic(workload.ring);
    product = workload.zero();
    q = workload.ring.q();
    SparsePolynomial[] sparse = workload.operands(false);
    for (int i = 0; i < POOL; i++) {
      dense[i] = i == 0 || changing == 2 ? workload.element() : dense[0].clone();
      small[i] = workload.zero();
      arithmetic.expand(sparse[changing > 0 ? i : 0], small[i]);
      peerDense[i] = widen(dense[i]);
      peerSmall[i] = widen(small[i]);
    }
  }

  @Benchmark
  public short[] multiply() {
    turn = (turn + 1) % POOL;
    arithmetic.multiply(dense[turn], small[turn], product);
    return product;
  }

  /** The kernel is told that one operand is small. */
  @Benchmark
  public short[] multiplyByTrits() {
    turn = (turn + 1) % POOL;
    arithmetic.multiplyByTrits(small[turn], dense[turn], product);
    return product;
  }

  /** net.sf.ntru's product modulo x^N - 1, whatever the kernel: Karatsuba's method alone. */
  @Benchmark
  public int[] karatsuba() {
    turn = (turn + 1) % POOL;
    return peerDense[turn].mult(peerSmall[turn], q).coeffs;
  }

  private static IntegerPolynomial widen(short[] element) {
    return new IntegerPolynomial(IntStream.range(0, element.length).map(i -> element[i]).toArray());
  }
}
