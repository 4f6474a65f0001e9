package org.ntrujca.kat.kem;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.KEM;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.NTRULPRimeParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.NTRUParameterSpec;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Kems;
import org.ntrujca.kernels.Providers;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.SetStatus;

/** Live exchange of DER keys, ciphertexts and secrets with Bouncy Castle. */
class BouncyCastleKemTest {
  private static final Provider BOUNCY_CASTLE = new BouncyCastlePQCProvider();

  static Stream<Arguments> cases() {
    return Providers.cross(
        Backends.KERNELS,
        Kems.ALL.stream()
            .filter(set -> set.status() == SetStatus.STANDARD)
            .map(ParameterSet::name)
            .toList());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void bouncyCastleUsesOurKeys(Backend backend, String set) throws GeneralSecurityException {
    Party us = new Party(set, Providers.of(backend));
    Party them = new Party(theirName(set), BOUNCY_CASTLE);
    KeyPair ours = KeyPairGenerator.getInstance(set, us.provider).generateKeyPair();
    KeyPair theirs = them.read(ours);

    assertAgree(us, ours, them, theirs);
    assertAgree(them, theirs, us, ours);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void weUseBouncyCastlesKeys(Backend backend, String set) throws GeneralSecurityException {
    Party us = new Party(set, Providers.of(backend));
    Party them = new Party(theirName(set), BOUNCY_CASTLE);
    KeyPairGenerator generator = KeyPairGenerator.getInstance(them.algorithm, them.provider);
    generator.initialize(theirSpec(set));
    KeyPair theirs = generator.generateKeyPair();

    // Our KEM also takes their key objects as they are.
    for (KeyPair ours : List.of(us.read(theirs), theirs)) {
      assertAgree(us, ours, them, theirs);
      assertAgree(them, theirs, us, ours);
    }
  }

  private static String theirName(String set) {
    return set.startsWith("sntrup")
        ? "SNTRUPrime"
        : set.startsWith("ntrulpr") ? "NTRULPRime" : "NTRU";
  }

  private static AlgorithmParameterSpec theirSpec(String set) {
    return switch (theirName(set)) {
      case "SNTRUPrime" -> SNTRUPrimeParameterSpec.fromName(set);
      case "NTRULPRime" -> NTRULPRimeParameterSpec.fromName(set);
      default -> NTRUParameterSpec.fromName(set);
    };
  }

  /** On the secret of an honest ciphertext, and on the implicit rejection of a damaged one. */
  private static void assertAgree(
      Party sender, KeyPair sendersKeys, Party receiver, KeyPair receiversKeys)
      throws GeneralSecurityException {
    KEM.Encapsulated sent = sender.kem().newEncapsulator(sendersKeys.getPublic()).encapsulate();
    byte[] ciphertext = sent.encapsulation();
    assertThat(receiver.open(receiversKeys, ciphertext)).isEqualTo(sent.key().getEncoded());

    ciphertext[100] ^= 1;
    assertThat(receiver.open(receiversKeys, ciphertext))
        .isEqualTo(sender.open(sendersKeys, ciphertext))
        .isNotEqualTo(sent.key().getEncoded());
  }

  private record Party(String algorithm, Provider provider) {
    KEM kem() throws GeneralSecurityException {
      return KEM.getInstance(algorithm, provider);
    }

    byte[] open(KeyPair keys, byte[] ciphertext) throws GeneralSecurityException {
      return kem().newDecapsulator(keys.getPrivate()).decapsulate(ciphertext).getEncoded();
    }

    /** Reads the other side's DER, and checks that this side would write the same bytes. */
    KeyPair read(KeyPair foreign) throws GeneralSecurityException {
      byte[] publicDer = foreign.getPublic().getEncoded();
      byte[] privateDer = foreign.getPrivate().getEncoded();
      KeyFactory factory = KeyFactory.getInstance(algorithm, provider);
      KeyPair own =
          new KeyPair(
              factory.generatePublic(new X509EncodedKeySpec(publicDer)),
              factory.generatePrivate(new PKCS8EncodedKeySpec(privateDer)));
      assertThat(own.getPublic().getEncoded()).isEqualTo(publicDer);
      assertThat(own.getPrivate().getEncoded()).isEqualTo(privateDer);
      return own;
    }
  }
}
