package org.ntrujca.cli.keyfile;

import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes128_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes192_CBC;
import static org.bouncycastle.asn1.nist.NISTObjectIdentifiers.id_aes256_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.des_EDE3_CBC;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.id_PBES2;
import static org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers.pbeWithSHAAnd3_KeyTripleDES_CBC;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.PBEParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.pkcs.EncryptedPrivateKeyInfo;
import org.bouncycastle.asn1.pkcs.EncryptionScheme;
import org.bouncycastle.asn1.pkcs.PBES2Parameters;
import org.bouncycastle.asn1.pkcs.PKCS12PBEParams;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.ntrujca.cli.io.Failure;

/**
 * A PKCS #8 key under a passphrase: PBES2 (RFC 8018), or the older PKCS #12 scheme with triple DES.
 * An unknown scheme or an absurd cost is refused before anyone is asked for the passphrase.
 */
public final class EncryptedKey {
  private record BlockCipher(String algorithm, int keyLength, String label) {}

  private static final Map<ASN1ObjectIdentifier, BlockCipher> CIPHERS =
      Map.of(
          id_aes128_CBC, new BlockCipher("AES", 16, "AES-128-CBC"),
          id_aes192_CBC, new BlockCipher("AES", 24, "AES-192-CBC"),
          id_aes256_CBC, new BlockCipher("AES", 32, "AES-256-CBC"),
          des_EDE3_CBC, new BlockCipher("DESede", 24, "triple DES"));

  private static final int AES_BLOCK_LENGTH = 16;

  private interface Keying {
    Cipher cipher(int mode, char[] passphrase) throws GeneralSecurityException;
  }

  private record Scheme(String description, Keying keying) {}

  private final EncryptedPrivateKeyInfo info;
  private final Scheme scheme;

  EncryptedKey(EncryptedPrivateKeyInfo info) throws Failure {
    this.info = info;
    this.scheme = scheme(info.getEncryptionAlgorithm());
  }

  /** Uses PBKDF2 and AES-256-CBC, which OpenSSL, Bouncy Castle and the JDK all read. */
  static byte[] encrypt(byte[] pkcs8, char[] passphrase)
      throws IOException, GeneralSecurityException {
    SecureRandom random = new SecureRandom();
    byte[] iv = new byte[AES_BLOCK_LENGTH];
    random.nextBytes(iv);
    EncryptionScheme cipher = new EncryptionScheme(id_aes256_CBC, new DEROctetString(iv));
    AlgorithmIdentifier algorithm =
        new AlgorithmIdentifier(id_PBES2, new PBES2Parameters(Derivation.fresh(random), cipher));
    byte[] encrypted =
        scheme(algorithm).keying().cipher(Cipher.ENCRYPT_MODE, passphrase).doFinal(pkcs8);
    return new EncryptedPrivateKeyInfo(algorithm, encrypted).getEncoded();
  }

  public String description() {
    return scheme.description();
  }

  boolean isCopyOf(EncryptedKey other) {
    return info.equals(other.info);
  }

  /** The format has no tag, so a wrong passphrase shows only as bad padding or as a bad key. */
  Entry open(char[] passphrase) throws Failure {
    Failure wrong = new Failure("the passphrase is wrong, or the key is damaged");
    byte[] pkcs8;
    try {
      Cipher cipher = scheme.keying().cipher(Cipher.DECRYPT_MODE, passphrase);
      pkcs8 = cipher.doFinal(info.getEncryptedData());
    } catch (BadPaddingException e) {
      throw wrong;
    } catch (GeneralSecurityException | IllegalArgumentException e) {
      throw new Failure("the key cannot be decrypted: " + e.getMessage());
    }
    try {
      List<Entry> entries = Der.entries(pkcs8);
      if (entries.size() == 1 && !(entries.get(0) instanceof Entry.Locked)) {
        return entries.get(0);
      }
      throw wrong;
    } catch (Failure e) {
      throw wrong;
    } finally {
      Arrays.fill(pkcs8, (byte) 0);
    }
  }

  private static Scheme scheme(AlgorithmIdentifier algorithm) throws Failure {
    if (algorithm.getAlgorithm().equals(id_PBES2)) {
      return pbes2(PBES2Parameters.getInstance(algorithm.getParameters()));
    }
    if (algorithm.getAlgorithm().equals(pbeWithSHAAnd3_KeyTripleDES_CBC)) {
      return pkcs12(PKCS12PBEParams.getInstance(algorithm.getParameters()));
    }
    throw Derivation.unsupported(algorithm.getAlgorithm());
  }

  private static Scheme pbes2(PBES2Parameters parameters) throws Failure {
    EncryptionScheme encryption = parameters.getEncryptionScheme();
    BlockCipher block = CIPHERS.get(encryption.getAlgorithm());
    if (block == null) {
      throw Derivation.unsupported(encryption.getAlgorithm());
    }
    Derivation derivation = Derivation.of(parameters.getKeyDerivationFunc());
    byte[] iv = ASN1OctetString.getInstance(encryption.getParameters()).getOctets();
    return new Scheme(
        derivation.description() + ", " + block.label(),
        (mode, passphrase) -> {
          byte[] key = derivation.function().derive(passphrase, block.keyLength());
          try {
            Cipher cipher = Cipher.getInstance(block.algorithm() + "/CBC/PKCS5Padding");
            cipher.init(mode, new SecretKeySpec(key, block.algorithm()), new IvParameterSpec(iv));
            return cipher;
          } finally {
            Arrays.fill(key, (byte) 0);
          }
        });
  }

  private static Scheme pkcs12(PKCS12PBEParams parameters) throws Failure {
    String name = "PBEWithSHA1AndDESede";
    int iterations = Derivation.iterations(parameters.getIterations());
    return new Scheme(
        "PKCS #12 with " + iterations + " iterations, triple DES",
        (mode, passphrase) -> {
          PBEKeySpec secret = new PBEKeySpec(passphrase);
          try {
            Cipher cipher = Cipher.getInstance(name);
            cipher.init(
                mode,
                SecretKeyFactory.getInstance(name).generateSecret(secret),
                new PBEParameterSpec(parameters.getIV(), iterations));
            return cipher;
          } finally {
            secret.clearPassword();
          }
        });
  }
}
