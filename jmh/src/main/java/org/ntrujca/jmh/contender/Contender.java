package org.ntrujca.jmh.contender;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import javax.crypto.KeyAgreement;
import net.sf.ntru.encrypt.EncryptionKeyPair;
import net.sf.ntru.encrypt.EncryptionParameters;
import net.sf.ntru.encrypt.NtruEncrypt;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.NTRULPRimeParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * A library and a parameter set, with one key pair loaded and its objects initialised. It serves
 * one thread. Every contender draws on the platform's default {@code SecureRandom}.
 *
 * @param generator makes a new key pair, and leaves the loaded one in place
 * @param encryptor in a KEM or key agreement, ignores the message and encapsulates a secret
 */
public record Contender(Callable<?> generator, Operation encryptor, Operation decryptor) {
  public static final int MESSAGE_LENGTH = 32;

  @FunctionalInterface
  public interface Operation {
    byte[] apply(byte[] input) throws Exception;
  }

  /**
   * Sets up {@code library:set}. The library is {@code net.sf.ntru}, {@code bc-1.81}, {@code bc},
   * {@code jdk} or one of our multipliers.
   */
  public static Contender named(String name) throws Exception {
    String[] words = name.split(":", 2);
    if (words.length < 2) {
      throw new IllegalArgumentException("A contender is library:set, not " + name);
    }
    String set = words[1];
    return switch (words[0]) {
      case "net.sf.ntru" -> sfNtru(set);
      case "bc-1.81" -> LegacyBouncyCastle.load(set);
      case "bc" -> bouncyCastle(set);
      case "jdk" -> jdk(set);
      default -> ours(words[0], set);
    };
  }

  /** Our kernels that run on this machine, the fastest first. */
  public static List<String> kernels() {
    NtruProvider auto = new NtruProvider().configure("multiplier=auto");
    return Stream.of(auto.multiplier(NtruParameterSpec.EES743EP1), "java").distinct().toList();
  }

  private static Contender ours(String multiplier, String set) throws GeneralSecurityException {
    Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
    if (NtruParameterSpec.forName(set).maxMessageLength() == 0) {
      return kem(KeyPairGenerator.getInstance(set, provider), KEM.getInstance(set, provider));
    }
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", provider);
    generator.initialize(new NamedParameterSpec(set));
    String name = "NTRU/" + set + "/SVES";
    return cipher(
        generator, Cipher.getInstance(name, provider), Cipher.getInstance(name, provider));
  }

  /** Version 1.2. Its key generation may use a second core; ours does not. */
  private static Contender sfNtru(String set) throws ReflectiveOperationException {
    var ntru =
        new NtruEncrypt((EncryptionParameters) EncryptionParameters.class.getField(set).get(null));
    EncryptionKeyPair keys = ntru.generateKeyPair();
    return new Contender(
        ntru::generateKeyPair,
        message -> ntru.encrypt(message, keys.getPublic()),
        ciphertext -> ntru.decrypt(ciphertext, keys));
  }

  private static Contender bouncyCastle(String set) throws GeneralSecurityException {
    if (set.startsWith("sntrup")) {
      return bouncyCastle("SNTRUPrime", SNTRUPrimeParameterSpec.fromName(set));
    }
    return set.startsWith("ntrulpr")
        ? bouncyCastle("NTRULPRime", NTRULPRimeParameterSpec.fromName(set))
        : bouncyCastle("NTRU", NTRUParameterSpec.fromName(set));
  }

  private static Contender bouncyCastle(String algorithm, AlgorithmParameterSpec set)
      throws GeneralSecurityException {
    Provider provider = new BouncyCastlePQCProvider();
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, provider);
    generator.initialize(set);
    return kem(generator, KEM.getInstance(algorithm, provider));
  }

  /** RSA-BITS, X25519, or a KEM such as ML-KEM-768. */
  private static Contender jdk(String algorithm) throws GeneralSecurityException {
    if (algorithm.startsWith("RSA-")) {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(Integer.parseInt(algorithm.substring("RSA-".length())));
      String oaep = "RSA/ECB/OAEPWithSHA-256AndMGF1Padding";
      return cipher(generator, Cipher.getInstance(oaep), Cipher.getInstance(oaep));
    }
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    return algorithm.equals("X25519")
        ? x25519(generator)
        : kem(generator, KEM.getInstance(algorithm));
  }

  private static Contender cipher(KeyPairGenerator generator, Cipher encryptor, Cipher decryptor)
      throws GeneralSecurityException {
    KeyPair keys = generator.generateKeyPair();
    encryptor.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    decryptor.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return new Contender(generator::generateKeyPair, encryptor::doFinal, decryptor::doFinal);
  }

  /** No further key derivation follows. */
  private static Contender kem(KeyPairGenerator generator, KEM kem)
      throws GeneralSecurityException {
    KeyPair keys = generator.generateKeyPair();
    KEM.Encapsulator sender = kem.newEncapsulator(keys.getPublic());
    KEM.Decapsulator receiver = kem.newDecapsulator(keys.getPrivate());
    KEM.Encapsulated sent = sender.encapsulate();
    if (!receiver.decapsulate(sent.encapsulation()).equals(sent.key())) {
      throw new IllegalStateException(generator.getProvider() + " does not recover its own secret");
    }
    return new Contender(
        generator::generateKeyPair,
        unused -> sender.encapsulate().encapsulation(),
        ciphertext -> receiver.decapsulate(ciphertext).getEncoded());
  }

  /** Ephemeral-static: the ciphertext is the sender's public key. No hash follows. */
  private static Contender x25519(KeyPairGenerator generator) throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance("X25519");
    KeyAgreement agreement = KeyAgreement.getInstance("X25519");
    KeyPair keys = generator.generateKeyPair();
    return new Contender(
        generator::generateKeyPair,
        unused -> {
          KeyPair ephemeral = generator.generateKeyPair();
          agree(agreement, ephemeral.getPrivate(), keys.getPublic());
          return ephemeral.getPublic().getEncoded();
        },
        sent ->
            agree(
                agreement,
                keys.getPrivate(),
                factory.generatePublic(new X509EncodedKeySpec(sent))));
  }

  private static byte[] agree(KeyAgreement agreement, PrivateKey own, PublicKey other)
      throws GeneralSecurityException {
    agreement.init(own);
    agreement.doPhase(other, true);
    return agreement.generateSecret();
  }
}
