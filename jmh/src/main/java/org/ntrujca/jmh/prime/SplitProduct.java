package org.ntrujca.jmh.prime;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.ntrujca.kernel.Factor;
import org.ntrujca.params.IitSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.Backend;

/**
 * The IIT paper's algorithms A5 and A6: the terms of r are shared out, each thread adds up its own
 * rotations of h, and the caller, which is one of them, adds the results.
 *
 * <p>It is here to be measured; the provider has no such multiplier. It serves the thread that made
 * it, and {@link #wipe} ends the others.
 */
final class SplitProduct implements Factor<SparsePolynomial> {
  /** What a thread does until it is needed. */
  enum Waiting {
    /** It sleeps, as in a thread pool. */
    PARKED,
    /** It keeps a core busy. No hand-over is faster, but no library can afford it. */
    SPINNING;

    void pause() {
      if (this == PARKED) {
        LockSupport.park();
      } else {
        Thread.onSpinWait();
      }
    }

    void wake(Thread thread) {
      if (this == PARKED) {
        LockSupport.unpark(thread);
      }
    }
  }

  private final Ring ring;
  private final Waiting waiting;
  private final Thread caller = Thread.currentThread();
  private final Share own;
  private final List<Helper> helpers = new ArrayList<>();

  SplitProduct(IitSet set, short[] h, int threads, Waiting waiting) {
    this.ring = set.ring();
    this.waiting = waiting;
    int weight = set.weights().total();
    own = new Share(h, 0, weight / threads);
    for (int i = 1; i < threads; i++) {
      Helper helper = new Helper(new Share(h, i * weight / threads, (i + 1) * weight / threads));
      helpers.add(helper);
      helper.setDaemon(true);
      helper.start();
    }
  }

  @Override
  public void times(SparsePolynomial r, short[] product) {
    for (Helper helper : helpers) {
      helper.begin(r);
    }
    own.take(r);
    own.multiply(product);
    for (Helper helper : helpers) {
      ring.add(product, helper.awaitResult(), product);
    }
  }

  @Override
  public void wipe() {
    helpers.forEach(Thread::interrupt);
  }

  /** A range of the terms of r, with a multiplier of its own. */
  private final class Share {
    private final Factor<SparsePolynomial> h;
    private final SparsePolynomial terms;
    private final int from;

    Share(short[] h, int from, int to) {
      this.h = Backend.BAILEY.multiplier(ring).prepareDense(h);
      this.terms = new SparsePolynomial(Weights.flat(to - from));
      this.from = from;
    }

    void take(SparsePolynomial r) {
      System.arraycopy(r.terms(), from, terms.terms(), 0, terms.terms().length);
    }

    void multiply(short[] product) {
      h.times(terms, product);
    }
  }

  private final class Helper extends Thread {
    private final Share share;
    private final short[] result = ring.zero();
    private volatile boolean busy;

    Helper(Share share) {
      this.share = share;
    }

    void begin(SparsePolynomial r) {
      share.take(r);
      busy = true;
      waiting.wake(this);
    }

    short[] awaitResult() {
      while (busy) {
        waiting.pause();
      }
      return result;
    }

    @Override
    public void run() {
      while (!isInterrupted()) {
        if (busy) {
          share.multiply(result);
          busy = false;
          waiting.wake(caller);
        } else {
          waiting.pause();
        }
      }
    }
  }
}
