package org.ntrujca;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.Fixture.KEYS;
import static org.ntrujca.Fixture.PROVIDER;
import static org.ntrujca.support.Seeded.bytes;

import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.Cipher;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.ntrujca.interfaces.NtruPublicKey;

/** Bouncy Castle answers to the name NTRU with an unrelated KEM. */
class NameClashTest {
  private static final Provider BC = new BouncyCastleProvider();

  private static void install(Provider first, Provider second) {
    Security.addProvider(first);
    Security.addProvider(second);
  }

  @AfterEach
  void uninstall() {
    Security.removeProvider(BC.getName());
    Security.removeProvider(PROVIDER.getName());
  }

  @Test
  void withBouncyCastleAheadOurRefusalOfItsKeyExplainsTheClash() throws Exception {
    install(BC, PROVIDER);
    KeyPair theirs = KeyPairGenerator.getInstance("NTRU").generateKeyPair();
    Cipher cipher = Cipher.getInstance("NTRUSVES");
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, theirs.getPublic()))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageContainingAll("ntruhps2048509", "NTRUKEM", "NTRUSVES");
    assertThatThrownBy(() -> Ntru.decrypt(theirs.getPrivate(), bytes(1022)))
        .hasMessageContainingAll("ntruhps2048509", "NTRUKEM", "NTRUSVES");
  }

  @Test
  void withBouncyCastleAheadOurKeysStillReachUs() throws Exception {
    install(BC, PROVIDER);
    assertThat(KeyPairGenerator.getInstance("NTRUSVES").getProvider()).isSameAs(PROVIDER);
    assertThat(KeyPairGenerator.getInstance("NTRUEncrypt").getProvider()).isSameAs(PROVIDER);
    for (String name : new String[] {"NTRU", "NTRU/ees743ep1/NoPadding", "NTRU/ees743ep1/SVES"}) {
      Cipher cipher = Cipher.getInstance(name);
      cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic());
      assertThat(Fixture.decrypt(cipher.doFinal(bytes(5)))).isEqualTo(bytes(5));
    }
    X509EncodedKeySpec spec = new X509EncodedKeySpec(KEYS.getPublic().getEncoded());
    assertThat(KeyFactory.getInstance("NTRU").generatePublic(spec)).isEqualTo(KEYS.getPublic());
  }

  @Test
  void withBouncyCastleAheadTheBareNameCanPinIt() throws Exception {
    install(BC, PROVIDER);
    Cipher cipher = Cipher.getInstance("NTRU");
    assertThat(cipher.getProvider()).isSameAs(BC);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, KEYS.getPublic()))
        .isInstanceOf(InvalidParameterException.class);
    assertThatThrownBy(() -> KeyPairGenerator.getInstance("NTRU").initialize(743))
        .isInstanceOf(InvalidParameterException.class);
  }

  @Test
  void withUsAheadWeServeBouncyCastlesKeysToo() throws Exception {
    install(PROVIDER, BC);
    assertThat(KeyPairGenerator.getInstance("NTRU").generateKeyPair().getPublic())
        .isInstanceOf(NtruPublicKey.class);
    KeyPair theirs = KeyPairGenerator.getInstance("NTRU", BC).generateKeyPair();
    Cipher cipher = Cipher.getInstance("NTRU");
    cipher.init(Cipher.WRAP_MODE, theirs.getPublic());
    assertThat(cipher.getProvider()).isSameAs(PROVIDER);
  }
}
