package org.ntrujca.family.ntrukem;

import java.security.DigestException;
import java.security.MessageDigest;
import java.security.ProviderException;
import org.ntrujca.kernel.Primitives;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Workspace;

/** The two secrets that a ciphertext can give. */
final class Secrets {
  private Secrets() {}

  static byte[] accepted(short[] r, short[] m, Workspace work) {
    return sha3(Packing.pack3(r, work), Packing.pack3(m, work), work);
  }

  static byte[] rejected(byte[] s, byte[] ciphertext, Workspace work) {
    return sha3(s, ciphertext, work);
  }

  private static byte[] sha3(byte[] first, byte[] second, Workspace work) {
    byte[] secret = work.bytes(EncapsulationKey.SECRET_LENGTH);
    MessageDigest sha3 = Primitives.sha3();
    try {
      sha3.update(first);
      sha3.update(second);
      sha3.digest(secret, 0, secret.length);
      return secret;
    } catch (DigestException e) {
      throw new ProviderException(e);
    } finally {
      sha3.reset(); // Left alone, it would keep its last block and its result.
    }
  }
}
