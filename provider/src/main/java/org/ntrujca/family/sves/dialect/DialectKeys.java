package org.ntrujca.family.sves.dialect;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Optional;
import org.ntrujca.family.sves.Packing;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.family.sves.SvesPublicKey;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Workspace;

/** Reads and writes one library's raw keys. It accepts only what that library can have written. */
final class DialectKeys {
  private static final String FACTOR_NINE =
      "net.sf.ntru made it with a factor 9 where 3 belongs, under which some honest messages cannot"
          + " be decrypted";

  private final Dialect dialect;
  private final DialectSet set;
  private final Packing packing;
  private final SecretCodec codec;

  DialectKeys(Dialect dialect) {
    this.dialect = dialect;
    this.set = dialect.set;
    this.packing = dialect.packing();
    this.codec = dialect.secretCodec();
  }

  int publicLength() {
    return dialect.publicHeader().length + packing.length();
  }

  int privateLength() {
    return secretOffset() + codec.length();
  }

  SvesPublicKey writePublic(short[] h, Workspace work) {
    byte[] packed = packing.pack(work.conversions(), h);
    return new SvesPublicKey(dialect.profile(), work.join(dialect.publicHeader(), packed), packed);
  }

  byte[] writePrivate(SvesPublicKey publicKey, SparsePolynomial bigF, Workspace work) {
    byte[] publicPart = dialect.privateKeyHoldsH() ? publicKey.raw() : new byte[0];
    return work.join(publicPart, dialect.privateHeader(), codec.encode(bigF, work));
  }

  SvesPublicKey readPublic(byte[] raw) throws InvalidKeySpecException {
    byte[] header = dialect.publicHeader();
    RawKeys.refuseHeaderless(set, raw, publicLength(), header);
    RawKeys.requirePublicLength(set, raw, publicLength());
    requireHeader("public", raw, header.length, header);
    byte[] packed = Arrays.copyOfRange(raw, header.length, raw.length);
    short[] h = set.ring().zero();
    if (!packing.unpack(PortableKernel.INSTANCE.conversions(), packed, h)) {
      throw new InvalidKeySpecException("The public key's spare bits are not zero");
    }
    RawKeys.requireRandomLooking(set.ring(), h);
    requireSum(h);
    Optional<String> weakness = Optional.ofNullable(dialect.factorOf(h) == 9 ? FACTOR_NINE : null);
    return new SvesPublicKey(dialect.profile(), raw, packed, weakness);
  }

  /** Reads the F of a private key. */
  SparsePolynomial readSecret(byte[] raw, Workspace work) throws InvalidKeySpecException {
    RawKeys.refuseHeaderless(set, raw, privateLength(), dialect.privateHeader());
    RawKeys.requirePrivateLength(set, raw, privateLength());
    requireHeader("private", raw, secretOffset(), dialect.privateHeader());
    return codec.decode(work.copyOf(raw, secretOffset(), raw.length), set.weightsOfF(), work);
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
