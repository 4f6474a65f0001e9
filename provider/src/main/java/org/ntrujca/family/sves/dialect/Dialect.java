package org.ntrujca.family.sves.dialect;

import java.nio.ByteBuffer;
import org.ntrujca.family.sves.HashMask;
import org.ntrujca.family.sves.Mask;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.family.sves.Profile;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.ring.Ring;

/** One library's parts of SVES, and the shape of its keys. */
abstract class Dialect {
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

  abstract Profile profile();

  /** What precedes the packed h in a public key: N and q, big-endian. */
  byte[] publicHeader() {
    Ring ring = set.ring();
    return ByteBuffer.allocate(4).putShort((short) ring.n()).putShort((short) ring.q()).array();
  }

  /** What precedes F in a private key, after the public key if it holds that. */
  byte[] privateHeader() {
    return ByteBuffer.allocate(5).put(publicHeader()).put((byte) set.flags()).array();
  }

  abstract SecretCodec secretCodec();

  /** Whether the library makes keys with h = 9·g/f. */
  boolean hasFactorNine() {
    return false;
  }

  /** Whether the library stores a key pair as the public key followed by the private key. */
  boolean storesPairs() {
    return false;
  }

  /** Whether a raw private key starts with the public key. */
  boolean privateKeyHoldsH() {
    return false;
  }

  final Packing packing() {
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

  /** The standard's mask, but for the order of the bits of R modulo 4. */
  final Mask hashMask(int counterLength) {
    return new HashMask(set, new LittleEndianPacking(set.ring().n(), 2), counterLength);
  }
}
