package org.ntrujca.scheme.dialect;

import java.nio.ByteBuffer;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.sves.Packing;
import org.ntrujca.scheme.sves.Profile;
import org.ntrujca.scheme.sves.SecretCodec;

/** One library's parts of SVES, and the shape of its keys. */
abstract class Dialect implements Profile {
  final DialectSet set;

  Dialect(DialectSet set) {
    this.set = set;
  }

  static Dialect of(DialectSet set) {
    return switch (set.library()) {
      case LIBNTRU -> new Libntru(set);
      case BOUNCY_CASTLE -> new BouncyCastle(set);
      case SF_NTRU -> new SfNtru(set);
    };
  }

  /** What precedes the packed h in a public key. */
  abstract byte[] publicHeader();

  /** What precedes F in a private key, after the public key if it holds that. */
  abstract byte[] privateHeader();

  abstract SecretCodec secretCodec();

  /** Whether the library makes keys with h = 9·g/f. */
  boolean hasFactorNine() {
    return false;
  }

  /** Whether the library stores a key pair as the public key followed by the private key. */
  boolean storesPairs() {
    return false;
  }

  @Override
  public final DialectSet set() {
    return set;
  }

  @Override
  public final Packing packing() {
    return new LittleEndianPacking(set.ring().n(), set.ring().coefficientBits());
  }

  /** The k in h = k·g/f. Wherever it can be 9, f(1) = g(1) = 1, so that it is h(1). */
  final int factorOf(short[] h) {
    return hasFactorNine() ? valueAtOne(h) : 3;
  }

  final int valueAtOne(short[] h) {
    int sum = 0;
    for (short coefficient : h) {
      sum += coefficient;
    }
    return sum % set.ring().q();
  }

  /** R modulo 4, the seed of the mask. */
  final Packing maskSeedPacking() {
    return new LittleEndianPacking(set.ring().n(), 2);
  }

  /** N and q, big-endian. */
  final byte[] ringHeader() {
    Ring ring = set.ring();
    return ByteBuffer.allocate(4).putShort((short) ring.n()).putShort((short) ring.q()).array();
  }

  final byte[] ringAndFlagsHeader() {
    return ByteBuffer.allocate(5).put(ringHeader()).put((byte) set.flags()).array();
  }
}
