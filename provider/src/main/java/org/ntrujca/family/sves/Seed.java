package org.ntrujca.family.sves;

import java.nio.ByteBuffer;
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

  /** The stream of EESS #1: H(Z || 0) || H(Z || 1) || ..., with a counter of so many bytes. */
  public final byte[] hashAndExpand(int length, int counterLength) {
    byte[] stream = wholeDigests(length);
    work.kernel().hashStream(hash, hash(), counterLength, stream);
    return stream;
  }

  /** MGF1 of PKCS #1: H(seed || 0) || H(seed || 1) || ... */
  public final byte[] expand(int length) {
    byte[] stream = wholeDigests(length);
    expand(stream);
    return stream;
  }

  protected void expand(byte[] stream) {
    ByteBuffer counter = ByteBuffer.allocate(Integer.BYTES);
    for (int i = 0, at = 0; at < stream.length; i++, at += hash.length()) {
      hash(counter.putInt(0, i).array(), stream, at);
    }
  }

  private byte[] wholeDigests(int length) {
    return work.bytes((length + hash.length() - 1) / hash.length() * hash.length());
  }
}
