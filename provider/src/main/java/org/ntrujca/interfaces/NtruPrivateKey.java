package org.ntrujca.interfaces;

import java.security.PrivateKey;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * A private key. Its encoding is PKCS #8.
 *
 * <p>{@link #destroy()} wipes the key, even while other threads use it. After that, operations
 * refuse it, and {@link #getEncoded()} throws {@link IllegalStateException}.
 */
public interface NtruPrivateKey extends NtruKey, PrivateKey {
  @Override
  NtruParameterSpec getParams();

  /**
   * Returns the other half of the pair.
   *
   * @return the public key, which outlives {@link #destroy()}
   */
  NtruPublicKey getPublicKey();
}
