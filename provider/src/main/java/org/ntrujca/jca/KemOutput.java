package org.ntrujca.jca;

import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.scheme.EncapsulationKey;

/** How the {@code KEM} service turns a shared secret into its caller's key. */
public interface KemOutput {
  /** The secret as it is. */
  KemOutput PLAIN =
      new KemOutput() {
        @Override
        public int size() {
          return EncapsulationKey.SECRET_LENGTH;
        }

        @Override
        public SecretKey key(byte[] secret, int from, int to, String algorithm) {
          return new SecretKeySpec(secret, from, to - from, algorithm);
        }
      };

  /** The bytes from which a range is taken. */
  int size();

  SecretKey key(byte[] secret, int from, int to, String algorithm);
}
