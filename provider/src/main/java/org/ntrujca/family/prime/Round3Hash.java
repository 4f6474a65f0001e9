package org.ntrujca.family.prime;

import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/** The hashes H0 to H5 of round 3. Hb is the first half of SHA-512(b || data). */
final class Round3Hash {
  static final int LENGTH = 32;

  static final int REJECTED = 0;
  static final int ACCEPTED = 1;
  static final int CONFIRMATION = 2;
  static final int INPUT = 3;
  static final int PUBLIC_KEY = 4;
  static final int SHORT = 5;

  private Round3Hash() {}

  static byte[] hash(Workspace work, int b, byte[]... data) {
    MessageDigest sha512 = work.digest(Hash.SHA512);
    sha512.update((byte) b);
    for (byte[] part : data) {
      sha512.update(part);
    }
    byte[] whole = work.bytes(Hash.SHA512.length());
    Hash.SHA512.finish(sha512, whole, 0);
    return work.copyOf(whole, 0, LENGTH);
  }

  /** In an array of its own. */
  static byte[] ofPublicKey(Ring ring, byte[] raw) {
    try (Workspace work = new Workspace(ring, PortableKernel.INSTANCE.ownMultiplier())) {
      return hash(work, PUBLIC_KEY, raw).clone();
    }
  }

  /** A private key ends with the hash of its public key. */
  static void requireAtEnd(byte[] rawPrivate, byte[] keyHash) throws InvalidKeySpecException {
    int end = rawPrivate.length;
    if (!Arrays.equals(rawPrivate, end - LENGTH, end, keyHash, 0, LENGTH)) {
      throw new InvalidKeySpecException("The private key holds a wrong hash of its public key");
    }
  }

  /**
   * Implicit rejection: H1(input || received) if the input gave that very ciphertext, and otherwise
   * H0(rho || received).
   */
  static byte[] secret(byte[] rebuilt, byte[] received, byte[] input, byte[] rho, Workspace work) {
    int valid = Masks.equal(rebuilt, received);
    byte[] chosen = work.select(valid, input, rho);
    return hash(work, Masks.select(valid, ACCEPTED, REJECTED), chosen, received);
  }
}
