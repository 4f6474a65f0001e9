package org.ntrujca.kat.dropin;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.function.Function;
import javax.crypto.Cipher;
import javax.crypto.KEM;
import javax.crypto.KeyGenerator;
import org.bouncycastle.jcajce.SecretKeyWithEncapsulation;
import org.bouncycastle.pqc.jcajce.interfaces.NTRUKey;
import org.bouncycastle.pqc.jcajce.interfaces.NTRULPRimeKey;
import org.bouncycastle.pqc.jcajce.interfaces.SNTRUPrimeKey;
import org.bouncycastle.pqc.jcajce.spec.NTRULPRimeParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;

/**
 * The calls of a program written for Bouncy Castle. It names nothing of ours, and no provider. Each
 * call checks which provider served it.
 */
record Program(String algorithm, String set, String worker) {
  static final List<String> SETS =
      List.of(
          "ntruhps2048509",
          "ntruhps2048677",
          "ntruhps4096821",
          "ntruhps40961229",
          "ntruhrss701",
          "ntruhrss1373",
          "sntrup653",
          "sntrup761",
          "sntrup857",
          "sntrup953",
          "sntrup1013",
          "sntrup1277",
          "ntrulpr653",
          "ntrulpr761",
          "ntrulpr857",
          "ntrulpr953",
          "ntrulpr1013",
          "ntrulpr1277");

  static final List<String> ONE_OF_EACH = List.of("ntruhps2048509", "sntrup653", "ntrulpr653");

  interface Steps<T> {
    T take(Program program) throws Exception;
  }

  static <T> T run(Side side, String set, Steps<T> steps) throws Exception {
    return side.run(() -> steps.take(new Program(algorithmOf(set), set, side.worker())));
  }

  static String algorithmOf(String set) {
    return set.startsWith("ntruh")
        ? "NTRU"
        : set.startsWith("sntrup") ? "SNTRUPrime" : "NTRULPRime";
  }

  AlgorithmParameterSpec spec() {
    Function<String, AlgorithmParameterSpec> named =
        switch (algorithm) {
          case "NTRU" -> NTRUParameterSpec::fromName;
          case "SNTRUPrime" -> SNTRUPrimeParameterSpec::fromName;
          default -> NTRULPRimeParameterSpec::fromName;
        };
    return named.apply(set);
  }

  AlgorithmParameterSpec specOf(Key key) {
    return switch (algorithm) {
      case "NTRU" -> ((NTRUKey) key).getParameterSpec();
      case "SNTRUPrime" -> ((SNTRUPrimeKey) key).getParameterSpec();
      default -> ((NTRULPRimeKey) key).getParameterSpec();
    };
  }

  KeyPair generate() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
    generator.initialize(spec(), new SecureRandom());
    KeyPair keys = generator.generateKeyPair();
    assertThat(generator.getProvider().getName()).isEqualTo(worker);
    return new KeyPair(checked(keys.getPublic()), checked(keys.getPrivate()));
  }

  /** Through the encodings, as keys travel between programs. */
  KeyPair load(KeyPair keys) throws GeneralSecurityException {
    KeyFactory factory = KeyFactory.getInstance(algorithm);
    PublicKey publicKey =
        factory.generatePublic(new X509EncodedKeySpec(keys.getPublic().getEncoded()));
    PrivateKey privateKey =
        factory.generatePrivate(new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded()));
    assertThat(factory.getProvider().getName()).isEqualTo(worker);
    assertThat(factory.getKeySpec(publicKey, X509EncodedKeySpec.class).getEncoded())
        .isEqualTo(keys.getPublic().getEncoded());
    assertThat(factory.getKeySpec(privateKey, PKCS8EncodedKeySpec.class).getEncoded())
        .isEqualTo(keys.getPrivate().getEncoded());
    return new KeyPair(checked(publicKey), checked(privateKey));
  }

  private <K extends Key> K checked(K key) {
    assertThat(key.getAlgorithm()).isEqualTo(algorithm);
    assertThat(specOf(key)).isSameAs(spec());
    return key;
  }

  KEM.Encapsulator encapsulator(KeyPair keys, AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    var sender = KEM.getInstance(algorithm).newEncapsulator(keys.getPublic(), spec, null);
    assertThat(sender.providerName()).isEqualTo(worker);
    return sender;
  }

  KEM.Decapsulator decapsulator(KeyPair keys, AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    var receiver = KEM.getInstance(algorithm).newDecapsulator(keys.getPrivate(), spec);
    assertThat(receiver.providerName()).isEqualTo(worker);
    return receiver;
  }

  SecretKeyWithEncapsulation generateSecret(AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    KeyGenerator generator = KeyGenerator.getInstance(algorithm);
    generator.init(spec, new SecureRandom());
    assertThat(generator.getProvider().getName()).isEqualTo(worker);
    return (SecretKeyWithEncapsulation) generator.generateKey();
  }

  Cipher cipher(int mode, Key key, AlgorithmParameterSpec spec) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(algorithm);
    if (spec == null) {
      cipher.init(mode, key);
    } else {
      cipher.init(mode, key, spec);
    }
    assertThat(cipher.getProvider().getName()).isEqualTo(worker);
    return cipher;
  }
}
