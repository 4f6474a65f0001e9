package org.ntrujca.family.sves;

import java.security.MessageDigest;
import org.ntrujca.kernel.Hash;
import org.ntrujca.scheme.Workspace;

/** The bytes from which a polynomial or a mask is drawn. Samplers see only their hashes. */
public abstract class Seed {
  private static final byte[] NO_SUFFIX = {};

  private final Hash hash;
  private final Workspace work;

  protected Seed(Hash hash, Workspace work) {
    this.hash = hash;
    this.work = work;
  }

  public static Seed of(Hash hash, byte[] bytes, Workspace work) {
    return of(hash, bytes, bytes.length, work);
  }

  /** The first bytes of an array. How many they are is public. */
  static Seed of(Hash hash, byte[] bytes, int length, Workspace work) {
    MessageDigest digest = work.digest(hash);
    return new Seed(hash, work) {
      @Override
      public void hash(byte[] suffix, byte[] output, int offset) {
        digest.update(bytes, 0, length);
        digest.update(suffix);
        hash.finish(digest, output, offset);
      }
    };
  }

  /** Writes H(seed || suffix). */
  public abstract void hash(byte[] suffix, byte[] output, int offset);

  /** Z = H(seed). */
  public final byte[] hash() {
    byte[] z = work.bytes(hash.length());
    hash(NO_SUFFIX, z, 0);
    return z;
  }

  /** Z as a seed in turn. */
  public final Seed hashed() {
    return of(hash, hash(), work);
  }

  /** MGF1 of PKCS #1: H(seed || 0) || H(seed || 1) || ..., in whole blocks up to this length. */
  public final byte[] expand(int length) {
    return expand(length, Integer.BYTES);
  }

  /** The same with a big-endian counter of so many bytes, for fewer than 2^16 blocks. */
  final byte[] expand(int length, int counterLength) {
    int blocks = (length + hash.length() - 1) / hash.length();
    byte[] stream = work.bytes(blocks * hash.length());
    byte[] counter = new byte[counterLength];
    for (int i = 0; i < blocks; i++) {
      counter[counterLength - 2] = (byte) (i >> Byte.SIZE);
      counter[counterLength - 1] = (byte) i;
      hash(counter, stream, i * hash.length());
    }
    return stream;
  }
}
