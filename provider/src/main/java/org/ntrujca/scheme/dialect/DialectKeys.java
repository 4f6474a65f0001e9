package org.ntrujca.scheme.dialect;

import java.nio.ByteBuffer;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.sves.Packing;
import org.ntrujca.scheme.sves.SecretCodec;
import org.ntrujca.scheme.sves.SvesPublicKey;

/** Reads and writes one library's raw keys. It accepts only what that library can have written. */
final class DialectKeys {
  private final Dialect dialect;
  private final DialectSet set;
  private final Kernel kernel;
  private final Packing packing;
  private final SecretCodec codec;

  DialectKeys(Dialect dialect, Kernel kernel) {
    this.dialect = dialect;
    this.set = dialect.set();
    this.kernel = kernel;
    this.packing = dialect.packing();
    this.codec = dialect.secretCodec();
  }

  int publicLength() {
    return dialect.publicHeader().length + packing.length();
  }

  int privateLength() {
    return secretOffset() + codec.length();
  }

  SvesPublicKey writePublic(short[] h) {
    byte[] packed = packing.pack(kernel.conversions(), h);
    byte[] raw =
        ByteBuffer.allocate(publicLength()).put(dialect.publicHeader()).put(packed).array();
    return new SvesPublicKey(dialect, h, raw, packed);
  }

  byte[] writePrivate(SvesPublicKey publicKey, SparsePolynomial bigF) {
    ByteBuffer raw = ByteBuffer.allocate(privateLength());
    if (dialect.privateKeyHoldsH()) {
      raw.put(publicKey.raw());
    }
    byte[] secret = codec.encode(kernel, bigF);
    raw.put(dialect.privateHeader()).put(secret);
    Wipe.all(secret);
    return raw.array();
  }

  SvesPublicKey readPublic(byte[] raw) throws InvalidKeySpecException {
    byte[] header = dialect.publicHeader();
    RawKeys.refuseHeaderless(set, raw, publicLength(), header);
    RawKeys.requirePublicLength(set, raw, publicLength());
    requireHeader("public", raw, header.length, header);
    byte[] packed = Arrays.copyOfRange(raw, header.length, raw.length);
    short[] h = set.ring().zero();
    if (!packing.unpack(kernel.conversions(), packed, h)) {
      throw new InvalidKeySpecException("The public key's spare bits are not zero");
    }
    RawKeys.requireRandomLooking(set.ring(), h);
    requireSum(h);
    return new SvesPublicKey(dialect, h, raw.clone(), packed);
  }

  /** Reads the F of a private key. */
  SparsePolynomial readSecret(byte[] raw) throws InvalidKeySpecException {
    RawKeys.refuseHeaderless(set, raw, privateLength(), dialect.privateHeader());
    RawKeys.requirePrivateLength(set, raw, privateLength());
    requireHeader("private", raw, secretOffset(), dialect.privateHeader());
    byte[] secret = Arrays.copyOfRange(raw, secretOffset(), raw.length);
    try {
      return codec.decode(kernel, secret, set.ring().n(), set.weightsOfF());
    } finally {
      Wipe.all(secret);
    }
  }

  /**
   * f(1) = 1, so h(1) = 3·g(1). That is all that tells libntru's public keys from net.sf.ntru's,
   * and a message encrypted in the wrong dialect would be lost.
   */
  private void requireSum(short[] h) throws InvalidKeySpecException {
    int sum = dialect.valueAtOne(h);
    int sumOfG = set.weightOfG() % 2;
    if (sum != 3 * sumOfG && !(dialect.hasFactorNine() && sum == 9 * sumOfG)) {
      throw new InvalidKeySpecException(
          "The public key's coefficients sum to "
              + sum
              + ", as those of no key of "
              + set.name()
              + " do");
    }
  }

  private int secretOffset() {
    return (dialect.privateKeyHoldsH() ? publicLength() : 0) + dialect.privateHeader().length;
  }

  private void requireHeader(String kind, byte[] raw, int end, byte[] header)
      throws InvalidKeySpecException {
    if (!Arrays.equals(raw, end - header.length, end, header, 0, header.length)) {
      throw new InvalidKeySpecException(
          "The " + kind + " key's header is not that of " + set.name());
    }
  }
}
