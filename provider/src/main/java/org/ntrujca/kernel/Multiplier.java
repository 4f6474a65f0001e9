package org.ntrujca.kernel;

import java.util.function.Function;
import org.ntrujca.ring.Ring;

/**
 * What users choose by name: a kernel, with a method for the products of NTRUEncrypt. A kernel
 * makes each of its multipliers once, so they are compared by identity.
 */
public final class Multiplier {
  private final String name;
  private final Kernel kernel;
  private final Function<Ring, SparseProducts> method;
  private final boolean showsPositions;

  public Multiplier(String name, Kernel kernel, Function<Ring, SparseProducts> method) {
    this(name, kernel, method, false);
  }

  private Multiplier(
      String name, Kernel kernel, Function<Ring, SparseProducts> method, boolean showsPositions) {
    this.name = name;
    this.kernel = kernel;
    this.method = method;
    this.showsPositions = showsPositions;
  }

  /** One for study, in which the positions of the sparse operand decide addresses. */
  public static Multiplier byIndex(
      String name, Kernel kernel, Function<Ring, SparseProducts> method) {
    return new Multiplier(name, kernel, method, true);
  }

  public String name() {
    return name;
  }

  /** Does all but the sparse products. */
  public Kernel kernel() {
    return kernel;
  }

  public boolean showsPositions() {
    return showsPositions;
  }

  public SparseProducts products(Ring ring) {
    return method.apply(ring);
  }

  @Override
  public String toString() {
    return name;
  }
}
