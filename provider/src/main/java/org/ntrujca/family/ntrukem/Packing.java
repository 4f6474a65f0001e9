package org.ntrujca.family.ntrukem;

import java.nio.ByteBuffer;
import org.ntrujca.kernel.portable.codec.LowFirst;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.Workspace;

/**
 * Polynomials as bytes, without their last coefficients. Reading gives a polynomial whatever the
 * bytes, but fails a check unless writing it would give those bytes.
 */
final class Packing {
  private Packing() {}

  static byte[] pack3(short[] ternary, Workspace work) {
    byte[] bytes = work.bytes(LowFirst.lengthOfTrits(ternary.length - 1));
    LowFirst.writeTrits(ternary, bytes);
    return bytes;
  }

  static short[] unpack3(byte[] bytes, Workspace work) {
    short[] stored = work.shorts(work.ring().n() - 1);
    work.conversions().addMask(bytes, bytes.length, 1, stored); // A mask has the same digits.
    short[] ternary = work.zero();
    System.arraycopy(stored, 0, ternary, 0, stored.length);
    work.require(Masks.equal(pack3(ternary, work), bytes));
    return ternary;
  }

  /** For what is public, and so in a new array. */
  static byte[] packQ(short[] element, NtruKemSet set) {
    Ring ring = set.ring();
    ByteBuffer bytes = ByteBuffer.allocate(set.ciphertextLength());
    LowFirst.writeBits(element, 0, ring.n() - 1, ring.coefficientBits(), bytes);
    return bytes.array();
  }

  /** An element whose last coefficient is 0. */
  static short[] unpackQ(byte[] bytes, Workspace work) {
    short[] element = work.zero();
    int width = work.ring().coefficientBits();
    int spareBits =
        LowFirst.readBits(ByteBuffer.wrap(bytes), width, element, 0, element.length - 1);
    work.require(Masks.isZero(spareBits));
    return element;
  }

  /** A public key or a ciphertext, whose coefficients add up to 0. */
  static short[] unpackBalanced(byte[] bytes, Workspace work) {
    short[] element = unpackQ(bytes, work);
    element[element.length - 1] = (short) (-Phi.sum(element) & (work.ring().q() - 1));
    return element;
  }
}
