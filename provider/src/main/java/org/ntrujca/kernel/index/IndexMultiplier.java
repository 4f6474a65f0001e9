package org.ntrujca.kernel.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Pool;
import org.ntrujca.kernel.SparseProducts;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * Makes a {@link SparseProducts} of a method for one flat part: adds product form, what a key
 * prepares, and the care of buffers. Serves rings with n below 2^12.
 *
 * @param <B> the method's form of a part
 */
public abstract class IndexMultiplier<B extends Terms> implements SparseProducts {
  private final Ring ring;

  /** Buffers come back only from a product that has finished, and so left them blank. */
  private final Pool<Buffers> spare = new Pool<>(1, pool -> new Buffers());

  IndexMultiplier(Ring ring) {
    if (ring.n() != Rotations.bounded(ring.n())) {
      throw new IllegalArgumentException("No index method serves " + ring);
    }
    this.ring = ring;
  }

  abstract B newPart(int n, int weight);

  /** Adds a·b to the workspace's sum. Changes neither a nor b, which threads may share. */
  abstract void accumulate(DenseOperand a, B b, ProductBuffers work);

  /** Stores with h whatever the method keeps for each key. */
  void precompute(DenseOperand h) {}

  @Override
  public final Factor<SparsePolynomial> prepareDense(short[] h) {
    DenseOperand a = prepare(h);
    return new Factor<>() {
      @Override
      public void times(SparsePolynomial r, short[] product) {
        Buffers buffers = spare.take();
        multiply(a, buffers.read(r), buffers, product);
        buffers.sparse.wipe();
        if (r.weights().isProductForm()) {
          buffers.dense.wipe();
        }
        spare.giveBack(buffers);
      }

      @Override
      public void wipe() {
        a.wipe();
      }
    };
  }

  @Override
  public final Factor<short[]> prepareSparse(SparsePolynomial f) {
    Sparse b = new Sparse(f.weights());
    b.read(f);
    return new Factor<>() {
      @Override
      public void times(short[] e, short[] product) {
        Buffers buffers = spare.take();
        buffers.dense.load(e);
        multiply(buffers.dense, b, buffers, product);
        buffers.dense.wipe();
        spare.giveBack(buffers);
      }

      @Override
      public void wipe() {
        b.wipe();
      }
    };
  }

  /** Runs a product r·h and counts its vector additions, those for its tables included. */
  public final int countAdditions(SparsePolynomial r) {
    Buffers buffers = new Buffers();
    multiply(prepare(ring.zero()), buffers.read(r), buffers, ring.zero());
    return buffers.work.additions();
  }

  private DenseOperand prepare(short[] h) {
    DenseOperand a = new DenseOperand(ring);
    a.load(h);
    precompute(a);
    return a;
  }

  /** a·b, or in product form a·b3 + (a·b1)·b2. a may be the buffers' own dense operand. */
  private void multiply(DenseOperand a, Sparse b, Buffers buffers, short[] product) {
    ProductBuffers work = buffers.work;
    if (b.weights.isProductForm()) {
      accumulate(a, b.parts.get(0), work);
      work.c.moveTo(product);
      accumulate(a, b.parts.get(2), work);
      buffers.dense.load(product);
      accumulate(buffers.dense, b.parts.get(1), work);
    } else {
      accumulate(a, b.parts.get(0), work);
    }
    work.c.moveTo(product);
    work.wipe();
  }

  /** The one or three parts of a sparse operand. */
  private final class Sparse {
    final Weights weights;
    final List<B> parts = new ArrayList<>();

    Sparse(Weights weights) {
      this.weights = weights;
      for (int weight : weights.parts()) {
        parts.add(newPart(ring.n(), weight));
      }
    }

    @SuppressWarnings("ReferenceEquality") // A shortcut: a set has one instance of its weights.
    boolean has(Weights other) {
      return weights == other || Arrays.equals(weights.parts(), other.parts());
    }

    void read(SparsePolynomial polynomial) {
      int from = 0;
      for (B part : parts) {
        part.read(polynomial.terms(), from);
        from += part.d.length;
      }
    }

    void wipe() {
      for (B part : parts) {
        part.wipe();
      }
    }
  }

  /** All that one product writes to. */
  private final class Buffers {
    final ProductBuffers work = new ProductBuffers(ring);
    final DenseOperand dense = new DenseOperand(ring);
    private Sparse sparse = new Sparse(Weights.flat(0));

    /** Reads r into a buffer of its weights. */
    Sparse read(SparsePolynomial r) {
      if (!sparse.has(r.weights())) {
        sparse = new Sparse(r.weights());
      }
      sparse.read(r);
      return sparse;
    }
  }
}
