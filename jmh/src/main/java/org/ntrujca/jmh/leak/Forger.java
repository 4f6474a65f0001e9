package org.ntrujca.jmh.leak;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.family.sves.Signs;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Factor;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.SparsePolynomial;

/**
 * Encrypts with ees743ep1, but for one deliberate slip, so that the ciphertext fails one check and
 * passes all the others. It needs only the public key, as an attacker would.
 */
final class Forger {
  /** The checks that depend on the private key. */
  enum Check {
    /** The masked message has too few of some trit. */
    C3,
    /** A pair of trits stands for no three bits. */
    C4,
    /** The last trit is not zero. */
    C5,
    /** The length byte is beyond the limit. */
    C6,
    /** The padding is not zero. */
    C7,
    /** A well-padded message of one byte, under an r that it does not determine. */
    C8
  }

  private final EessSet set = (EessSet) ParameterSets.find("ees743ep1").orElseThrow();
  private final int n = set.ring().n();
  private final Conversions conversions = PortableKernel.INSTANCE.conversions();
  private final Random random;
  private final byte[] packedKey;
  private final Factor<SparsePolynomial> h;

  Forger(byte[] rawPublicKey, Random random) {
    this.random = random;
    packedKey = set.packedKeyOf(rawPublicKey);
    short[] element = new short[n];
    conversions.unpack(packedKey, set.ring().coefficientBits(), element);
    h = PortableKernel.INSTANCE.arithmetic(set.ring()).prepareDense(element);
  }

  /** Uniform coefficients: random bytes that get past the public checks. */
  byte[] noise() {
    short[] element = new short[n];
    for (int i = 0; i < n; i++) {
      element[i] = (short) random.nextInt(set.ring().q());
    }
    return pack(element, set.ring().coefficientBits());
  }

  /** With no check to fail, a valid ciphertext. */
  byte[] failing(@Nullable Check check) {
    byte[] message = new byte[check == Check.C6 ? set.maxMessageLength() : 1];
    while (true) {
      byte[] salt = new byte[set.saltLength()];
      random.nextBytes(salt);
      salt[0] = -1; // so the block starts with the trits (2, 1)
      short[] trits = pad(message, salt, check);
      if (check == Check.C8) {
        salt[0] = 0;
      }
      short[] blinding = blind(message, salt);
      conversions.addMask(stream(pack(blinding, 2)), set.maskBytes(), 1, trits);
      if ((conversions.countRarest(trits) < set.dm0()) == (check == Check.C3)) {
        set.ring().add(blinding, trits, blinding);
        return pack(blinding, set.ring().coefficientBits());
      }
    }
  }

  private short[] pad(byte[] message, byte[] salt, @Nullable Check check) {
    byte length = (byte) (check == Check.C6 ? message.length + 1 : message.length);
    ByteBuffer block =
        ByteBuffer.allocate((3 * (n / 2) + 7) / 8).put(salt).put(length).put(message);
    if (check == Check.C7) {
      block.put((byte) 1);
    }
    short[] trits = new short[n];
    conversions.bitsToTrits(block.array(), trits);
    if (check == Check.C4) {
      trits[1] = -1;
    } else if (check == Check.C5) {
      trits[n - 1] = 1;
    }
    return trits;
  }

  private short[] blind(byte[] message, byte[] salt) {
    byte[] identifier =
        Arrays.copyOfRange(ByteBuffer.allocate(4).putInt(set.identifier()).array(), 1, 4);
    byte[] prefix = Arrays.copyOf(packedKey, set.prefixLength());
    SparsePolynomial r = new SparsePolynomial(set.weights());
    conversions.drawPositions(
        stream(identifier, message, salt, prefix), set.candidates(), set.candidateBits(), n, r);
    Signs.positiveFirst(r);
    short[] product = new short[n];
    h.times(r, product);
    return product;
  }

  /** Enough of H(Z || 0), H(Z || 1), ... for either r or the mask, with Z the hash of the seed. */
  private byte[] stream(byte[]... seed) {
    MessageDigest digest = set.hash().newDigest();
    Arrays.stream(seed).forEach(digest::update);
    byte[] z = digest.digest();
    ByteBuffer stream = ByteBuffer.allocate(8 * z.length);
    for (int counter = 0; stream.hasRemaining(); counter++) {
      digest.update(z);
      stream.put(digest.digest(ByteBuffer.allocate(4).putInt(counter).array()));
    }
    return stream.array();
  }

  private byte[] pack(short[] values, int width) {
    byte[] packed = new byte[(n * width + 7) / 8];
    conversions.pack(values, width, packed);
    return packed;
  }
}
