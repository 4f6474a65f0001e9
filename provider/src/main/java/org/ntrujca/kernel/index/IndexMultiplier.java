package org.ntrujca.kernel.index;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;

/**
 * Makes a {@link Multiplier} of a method for one flat part: adds product form, what a key prepares,
 * and the care of buffers. Serves rings with n below 2^12.
 *
 * @param <B> the method's form of a part
 */
public abstract class IndexMultiplier<B extends Terms> implements Multiplier {
  private final Ring ring;

  /** The wiped buffers of the last product. A product that finds them taken makes its own. */
  private final AtomicReference<@Nullable Buffers> spare = new AtomicReference<>();

  IndexMultiplier(Ring ring) {
    this.ring = ring;
  }

  abstract B newPart(int n, int weight);

  /** Adds a·b to the workspace's sum. Changes neither a nor b, which threads may share. */
  abstract void accumulate(Dense a, B b, Workspace work);

  /** Stores with h whatever the method keeps for each key. */
  void precompute(Dense h) {}

  @Override
  public final Factor<SparsePolynomial> prepareDense(short[] h) {
    Dense a = prepare(h);
    return new Factor<>() {
      @Override
      public void times(SparsePolynomial r, short[] product) {
        Buffers buffers = takeBuffers(r.weights());
        buffers.sparse.read(r);
        multiply(a, buffers.sparse, buffers, product);
        buffers.sparse.wipe();
        if (r.weights().isProductForm()) {
          buffers.dense.wipe();
        }
        spare.setRelease(buffers);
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
        Buffers buffers = takeBuffers(b.weights);
        buffers.dense.load(e);
        multiply(buffers.dense, b, buffers, product);
        buffers.dense.wipe();
        spare.setRelease(buffers);
      }

      @Override
      public void wipe() {
        b.wipe();
      }
    };
  }

  /** Runs a product r·h and counts its vector additions, those for its tables included. */
  public final int countAdditions(SparsePolynomial r) {
    Buffers buffers = new Buffers(r.weights());
    buffers.sparse.read(r);
    multiply(prepare(ring.zero()), buffers.sparse, buffers, ring.zero());
    return buffers.work.additions();
  }

  private Dense prepare(short[] h) {
    Dense a = new Dense(ring);
    a.load(h);
    precompute(a);
    return a;
  }

  /** a·b, or in product form a·b3 + (a·b1)·b2. a may be the buffers' own dense operand. */
  private void multiply(Dense a, Sparse b, Buffers buffers, short[] product) {
    Workspace work = buffers.work;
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
    work.tables.wipe();
  }

  private Buffers takeBuffers(Weights weights) {
    Buffers buffers = spare.getAndSet(null);
    return buffers != null && buffers.sparse.has(weights) ? buffers : new Buffers(weights);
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
    final Workspace work = new Workspace(ring);
    final Dense dense = new Dense(ring);
    final Sparse sparse;

    Buffers(Weights weights) {
      sparse = new Sparse(weights);
    }
  }
}
