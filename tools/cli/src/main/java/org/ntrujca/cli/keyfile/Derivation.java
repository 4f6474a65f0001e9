package org.ntrujca.cli.keyfile;

import static org.bouncycastle.asn1.misc.MiscObjectIdentifiers.id_scrypt;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBKDF2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA1;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA224;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA256;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA384;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_hmacWithSHA512;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.misc.ScryptParams;
import org.bouncycastle.asn1.pkcs.KeyDerivationFunc;
import org.bouncycastle.asn1.pkcs.PBKDF2Params;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.crypto.generators.SCrypt;
import org.bouncycastle.util.Strings;
import org.ntrujca.cli.io.Failure;

/**
 * A way from a passphrase to a key, with a cost that has been found bearable.
 *
 * @param cost the iterations, or for scrypt N r p
 */
record Derivation(String description, int cost, Function function) {
  /** OWASP's advice for PBKDF2 with HMAC-SHA-256. */
  private static final int ITERATIONS = 600_000;

  private static final int SALT_LENGTH = 16;

  /** Some seconds of work, and several times any published advice. */
  static final int MAX_ITERATIONS = 10_000_000;

  /** scrypt takes 128 N r bytes. This makes 32 MiB, OpenSSL's limit and half of a 64 MiB heap. */
  private static final int MAX_SCRYPT_BLOCKS = 1 << 18;

  /** For r, and for p, which multiplies the time. The usual values are 8 and 1. */
  private static final int MAX_SCRYPT_FACTOR = 32;

  /** The longest digest. PBKDF2 repeats all its iterations for each further one. */
  private static final int MAX_MAC_KEY_LENGTH = 64;

  private static final Map<ASN1ObjectIdentifier, String> HMACS =
      Map.of(
          id_hmacWithSHA1, "HmacSHA1",
          id_hmacWithSHA224, "HmacSHA224",
          id_hmacWithSHA256, "HmacSHA256",
          id_hmacWithSHA384, "HmacSHA384",
          id_hmacWithSHA512, "HmacSHA512");

  interface Function {
    /** The length is the cipher's, never the one that the file may state. */
    byte[] derive(char[] passphrase, int length) throws GeneralSecurityException;
  }

  /** The parameters for a new key file. */
  static KeyDerivationFunc fresh(SecureRandom random) {
    byte[] salt = new byte[SALT_LENGTH];
    random.nextBytes(salt);
    AlgorithmIdentifier hmac = new AlgorithmIdentifier(id_hmacWithSHA256, DERNull.INSTANCE);
    return new KeyDerivationFunc(id_PBKDF2, new PBKDF2Params(salt, ITERATIONS, hmac));
  }

  static Derivation of(KeyDerivationFunc function) throws Failure {
    if (function.getAlgorithm().equals(id_PBKDF2)) {
      return pbkdf2(PBKDF2Params.getInstance(function.getParameters()));
    }
    if (function.getAlgorithm().equals(id_scrypt)) {
      return scrypt(ScryptParams.getInstance(function.getParameters()));
    }
    throw unsupported(function.getAlgorithm());
  }

  /** For PBMAC1 (RFC 9579), where the file does choose the key's length. */
  static Derivation ofMacKey(AlgorithmIdentifier function) throws Failure {
    if (!function.getAlgorithm().equals(id_PBKDF2)) {
      throw unsupported(function.getAlgorithm());
    }
    PBKDF2Params parameters = PBKDF2Params.getInstance(function.getParameters());
    bounded(
        Objects.requireNonNullElse(parameters.getKeyLength(), BigInteger.ZERO),
        MAX_MAC_KEY_LENGTH,
        "key length");
    return pbkdf2(parameters);
  }

  static int iterations(BigInteger count) throws Failure {
    return bounded(count, MAX_ITERATIONS, "iteration count");
  }

  static Failure unsupported(ASN1ObjectIdentifier algorithm) {
    return new Failure(
        "the key is encrypted with "
            + algorithm
            + ", which is not supported; use PBES2 with AES-CBC");
  }

  private static Derivation pbkdf2(PBKDF2Params parameters) throws Failure {
    String hmac = HMACS.get(parameters.getPrf().getAlgorithm());
    if (hmac == null) {
      throw unsupported(parameters.getPrf().getAlgorithm());
    }
    String name = "PBKDF2With" + hmac;
    int count = iterations(parameters.getIterationCount());
    return new Derivation(
        name + " with " + count + " iterations",
        count,
        (passphrase, length) -> {
          PBEKeySpec spec =
              new PBEKeySpec(passphrase, parameters.getSalt(), count, Byte.SIZE * length);
          try {
            return SecretKeyFactory.getInstance(name).generateSecret(spec).getEncoded();
          } finally {
            spec.clearPassword();
          }
        });
  }

  private static Derivation scrypt(ScryptParams parameters) throws Failure {
    int r = bounded(parameters.getBlockSize(), MAX_SCRYPT_FACTOR, "scrypt block size");
    int p = bounded(parameters.getParallelizationParameter(), MAX_SCRYPT_FACTOR, "scrypt factor p");
    int n = bounded(parameters.getCostParameter(), MAX_SCRYPT_BLOCKS / r, "scrypt cost");
    return new Derivation(
        "scrypt with N = " + n + ", r = " + r + ", p = " + p,
        n * r * p,
        (passphrase, length) -> {
          byte[] encoded = Strings.toUTF8ByteArray(passphrase);
          try {
            return SCrypt.generate(encoded, parameters.getSalt(), n, r, p, length);
          } finally {
            Arrays.fill(encoded, (byte) 0);
          }
        });
  }

  private static int bounded(BigInteger value, int limit, String what) throws Failure {
    if (value.signum() <= 0 || value.compareTo(BigInteger.valueOf(limit)) > 0) {
      // Even printing a number of a million digits would take long.
      String shown = value.bitLength() < Long.SIZE ? value.toString() : "enormous";
      throw new Failure("the passphrase's " + what + " is " + shown + ", outside 1 to " + limit);
    }
    return value.intValue();
  }
}
