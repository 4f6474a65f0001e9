package org.ntrujca.cli.keyfile;

import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes128_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes192_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.des_EDE3_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBES2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd40BitRC2_CBC;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Map;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.EncryptionScheme;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PKCS12PBEParams;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.crypto.io.InvalidCipherTextIOException;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.pkcs.bc.BcPKCS12PBEInputDecryptorProviderBuilder;
import org.jspecify.annotations.Nullable;
import org.ntrujca.cli.io.Failure;

/**
 * Encryption under a passphrase: PBES2 (RFC 8018), or an older scheme of PKCS #12.
 *
 * <p>bcpkix does the latter. Its PBES2 works only through Bouncy Castle's JCE provider, which loses
 * its signature in this jar, and Oracle's JDK refuses an unsigned one. So PBES2 uses the JDK's.
 *
 * @param cost as {@link Derivation#cost}
 */
record PasswordScheme(String description, int cost, Decryption decryption) {
  interface Decryption {
    byte[] apply(byte[] encrypted, char[] passphrase)
        throws IOException, GeneralSecurityException, OperatorCreationException;
  }

  private record BlockCipher(String algorithm, int keyLength, String label) {}

  private static final Map<ASN1ObjectIdentifier, BlockCipher> CIPHERS =
      Map.of(
          id_aes128_CBC, new BlockCipher("AES", 16, "AES-128-CBC"),
          id_aes192_CBC, new BlockCipher("AES", 24, "AES-192-CBC"),
          id_aes256_CBC, new BlockCipher("AES", 32, "AES-256-CBC"),
          des_EDE3_CBC, new BlockCipher("DESede", 24, "triple DES"));

  private static final int AES_BLOCK_LENGTH = 16;

  static PasswordScheme forKey(AlgorithmIdentifier algorithm) throws Failure {
    if (algorithm.getAlgorithm().equals(id_PBES2)) {
      return pbes2(PBES2Parameters.getInstance(algorithm.getParameters()));
    }
    if (algorithm.getAlgorithm().equals(pbeWithSHAAnd3_KeyTripleDES_CBC)) {
      return pkcs12(algorithm, "triple DES");
    }
    throw Derivation.unsupported(algorithm.getAlgorithm());
  }

  /** Older keystores have their certificates, which are public, under a 40-bit key. */
  static PasswordScheme forCertificates(AlgorithmIdentifier algorithm) throws Failure {
    return algorithm.getAlgorithm().equals(pbeWithSHAAnd40BitRC2_CBC)
        ? pkcs12(algorithm, "RC2")
        : forKey(algorithm);
  }

  /** Uses PBKDF2 and AES-256-CBC, which OpenSSL, Bouncy Castle and the JDK all read. */
  static byte[] encrypt(byte[] pkcs8, char[] passphrase)
      throws IOException, GeneralSecurityException {
    SecureRandom random = new SecureRandom();
    byte[] iv = new byte[AES_BLOCK_LENGTH];
    random.nextBytes(iv);
    EncryptionScheme aes = new EncryptionScheme(id_aes256_CBC, new DEROctetString(iv));
    PBES2Parameters parameters = new PBES2Parameters(Derivation.fresh(random), aes);
    byte[] encrypted = cipher(Cipher.ENCRYPT_MODE, parameters, passphrase).doFinal(pkcs8);
    return new EncryptedPrivateKeyInfo(new AlgorithmIdentifier(id_PBES2, parameters), encrypted)
        .getEncoded();
  }

  /** Null if the padding is bad, as it usually is under a wrong passphrase. */
  byte @Nullable [] decrypt(byte[] encrypted, char[] passphrase) throws Failure {
    try {
      return decryption.apply(encrypted, passphrase);
    } catch (BadPaddingException | InvalidCipherTextIOException e) {
      return null;
    } catch (IOException
        | GeneralSecurityException
        | OperatorCreationException
        | RuntimeException e) {
      throw new Failure("the key cannot be decrypted: " + e.getMessage());
    }
  }

  private static PasswordScheme pbes2(PBES2Parameters parameters) throws Failure {
    String label = blockCipher(parameters).label();
    Derivation derivation = Derivation.of(parameters.getKeyDerivationFunc());
    return new PasswordScheme(
        derivation.description() + ", " + label,
        derivation.cost(),
        (encrypted, passphrase) ->
            cipher(Cipher.DECRYPT_MODE, parameters, passphrase).doFinal(encrypted));
  }

  private static Cipher cipher(int mode, PBES2Parameters parameters, char[] passphrase)
      throws Failure, GeneralSecurityException {
    BlockCipher block = blockCipher(parameters);
    byte[] iv =
        ASN1OctetString.getInstance(parameters.getEncryptionScheme().getParameters()).getOctets();
    Derivation derivation = Derivation.of(parameters.getKeyDerivationFunc());
    byte[] key = derivation.function().derive(passphrase, block.keyLength());
    try {
      Cipher cipher = Cipher.getInstance(block.algorithm() + "/CBC/PKCS5Padding");
      cipher.init(mode, new SecretKeySpec(key, block.algorithm()), new IvParameterSpec(iv));
      return cipher;
    } finally {
      Arrays.fill(key, (byte) 0);
    }
  }

  private static BlockCipher blockCipher(PBES2Parameters parameters) throws Failure {
    ASN1ObjectIdentifier algorithm = parameters.getEncryptionScheme().getAlgorithm();
    BlockCipher block = CIPHERS.get(algorithm);
    if (block == null) {
      throw Derivation.unsupported(algorithm);
    }
    return block;
  }

  private static PasswordScheme pkcs12(AlgorithmIdentifier algorithm, String label) throws Failure {
    int iterations =
        Derivation.iterations(
            PKCS12PBEParams.getInstance(algorithm.getParameters()).getIterations());
    return new PasswordScheme(
        "PKCS #12 with " + iterations + " iterations, " + label,
        iterations,
        (encrypted, passphrase) ->
            new BcPKCS12PBEInputDecryptorProviderBuilder()
                .build(passphrase)
                .get(algorithm)
                .getInputStream(new ByteArrayInputStream(encrypted))
                .readAllBytes());
  }
}
