package org.ntrujca.interfaces;

import java.security.spec.AlgorithmParameterSpec;

/** A key of NTRUEncrypt, the NTRU KEM or NTRU Prime. Keys may be shared between threads. */
public interface NtruKey {
  /**
   * Returns the key's parameter set.
   *
   * @return an {@link org.ntrujca.spec.NtruParameterSpec}
   */
  AlgorithmParameterSpec getParams();
}
