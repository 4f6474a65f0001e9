package org.ntrujca.scheme.sves;

import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.EessSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;

/** The two forms in which the reference's private key holds F. Both ways are constant time. */
enum EessSecret {
  /** The positions of each part's 1s and then its -1s, packed. */
  INDICES {
    @Override
    int length(EessSet set) {
      return (set.weights().total() * positionBits(set) + 7) / 8;
    }

    @Override
    byte[] encode(EessSet set, Kernel kernel, SparsePolynomial bigF) {
      byte[] encoded = new byte[length(set)];
      kernel.conversions().pack(bigF.terms(), positionBits(set), encoded);
      return encoded;
    }

    @Override
    void readPositions(EessSet set, Kernel kernel, byte[] encoded, short[] positions) {
      kernel.conversions().unpack(encoded, positionBits(set), positions);
    }
  },

  /** The coefficients of a flat F modulo 3, five to a byte, lowest first. */
  TRITS {
    @Override
    int length(EessSet set) {
      return (set.ring().n() + 4) / 5;
    }

    @Override
    byte[] encode(EessSet set, Kernel kernel, SparsePolynomial bigF) {
      Ring ring = set.ring();
      short[] element = ring.zero();
      kernel.arithmetic(ring).expand(bigF, element);
      byte[] encoded = new byte[length(set)];
      for (int i = ring.n() - 1; i >= 0; i--) {
        encoded[i / 5] = (byte) (3 * encoded[i / 5] + digit(ring.centre(element[i])));
      }
      Arrays.fill(element, (short) 0);
      return encoded;
    }

    /** Sorts the positions by their coefficients, in the order 1, -1, 0. */
    @Override
    void readPositions(EessSet set, Kernel kernel, byte[] encoded, short[] positions) {
      short[] trits = set.ring().zero();
      kernel.conversions().addMask(encoded, encoded.length, Mask.ADD, trits); // the same digits
      int[] order = new int[trits.length];
      for (int i = 0; i < order.length; i++) {
        order[i] = ((digit(trits[i]) - 1) & 3) << Short.SIZE | i;
      }
      kernel.sort(order);
      for (int i = 0; i < positions.length; i++) {
        positions[i] = (short) order[i];
      }
      Arrays.fill(trits, (short) 0);
      Arrays.fill(order, 0);
    }
  };

  abstract int length(EessSet set);

  abstract byte[] encode(EessSet set, Kernel kernel, SparsePolynomial bigF);

  abstract void readPositions(EessSet set, Kernel kernel, byte[] encoded, short[] positions);

  /** The form that the reference writes. */
  static EessSecret defaultFor(EessSet set) {
    boolean indices = set.weights().isProductForm() || INDICES.length(set) <= TRITS.length(set);
    return indices ? INDICES : TRITS;
  }

  /** Reads F. Encoding it again exposes wrong weights, and stray bits and digits. */
  SparsePolynomial decode(EessSet set, Kernel kernel, byte[] encoded)
      throws InvalidKeySpecException {
    SparsePolynomial bigF = new SparsePolynomial(set.weights());
    readPositions(set, kernel, encoded, bigF.terms());
    Signs.positiveFirst(bigF);
    if (bigF.isWellFormed(set.ring().n()) == 0) {
      bigF.wipe();
      throw new InvalidKeySpecException("The private key has a repeated or out-of-range position");
    }
    byte[] again = encode(set, kernel, bigF);
    boolean canonical = MessageDigest.isEqual(again, encoded);
    Arrays.fill(again, (byte) 0);
    if (!canonical) {
      bigF.wipe();
      throw new InvalidKeySpecException("The private key has the wrong weight, or stray bits");
    }
    return bigF;
  }

  private static int positionBits(EessSet set) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(set.ring().n());
  }

  /** A trit modulo 3. */
  private static int digit(int trit) {
    return Masks.select(trit >> 31, 2, trit);
  }
}
