package org.ntrujca.kernel;

/** The service through which an optional jar offers a native kernel. */
public interface KernelLoader {
  /**
   * Loads the kernel's library. Called once for each copy of the provider's classes, and again only
   * if the call ran out of stack or heap.
   *
   * @param providerVersion the only version that will do: {@link Kernel} may change in any release
   */
  Kernel load(String providerVersion) throws UnavailableException;

  /** The kernel cannot run here. */
  final class UnavailableException extends Exception {
    private static final long serialVersionUID = 1;

    /** Takes a clause that completes "The native kernel is off: ". */
    public UnavailableException(String reason) {
      super(reason);
    }
  }
}
