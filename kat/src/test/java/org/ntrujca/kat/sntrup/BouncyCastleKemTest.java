package org.ntrujca.kat.sntrup;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.KEM;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.kernels.Backend;
import org.ntrujca.kernels.Backends;
import org.ntrujca.kernels.Providers;

/** Live exchange of DER keys, ciphertexts and secrets with Bouncy Castle. */
class BouncyCastleKemTest {
  private static final Party THEM = new Party("SNTRUPrime", new BouncyCastlePQCProvider());

  static Stream<Arguments> cases() {
    return Providers.cross(
        Backends.KERNELS,
        List.of("sntrup653", "sntrup761", "sntrup857", "sntrup953", "sntrup1013", "sntrup1277"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void bouncyCastleUsesOurKeys(Backend backend, String set) throws GeneralSecurityException {
    Party us = new Party(set, Providers.of(backend));
    KeyPair ours = KeyPairGenerator.getInstance(set, us.provider).generateKeyPair();
    KeyPair theirs = THEM.read(ours);

    assertAgree(us, ours, THEM, theirs);
    assertAgree(THEM, theirs, us, ours);
  }

  @ParameterizedTest
  @MethodSource("cases")
  void weUseBouncyCastlesKeys(Backend backend, String set) throws GeneralSecurityException {
    Party us = new Party(set, Providers.of(backend));
    KeyPairGenerator generator = KeyPairGenerator.getInstance(THEM.algorithm, THEM.provider);
    generator.initialize(SNTRUPrimeParameterSpec.fromName(set));
    KeyPair theirs = generator.generateKeyPair();

    // Our KEM also takes their key objects as they are.
    for (KeyPair ours : List.of(us.read(theirs), theirs)) {
      assertAgree(us, ours, THEM, theirs);
      assertAgree(THEM, theirs, us, ours);
    }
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
