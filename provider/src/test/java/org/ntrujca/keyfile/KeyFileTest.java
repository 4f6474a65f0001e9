package org.ntrujca.keyfile;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import java.util.Base64;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** The facade's key files. The command line's tests give it every kind of file that they make. */
class KeyFileTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ees743ep1",
        "sntrup761",
        "ntruhrss701",
        "ntrulpr761",
        "sntrup4591761",
        "libntru-ees443ep1",
        "bc-APR2011_439",
        "draft-ees251ep6",
        "iit-761-4591"
      })
  void keysOfEveryFamilyComeBackFromPemAndDer(String set) throws Exception {
    KeyPair pair = Ntru.generateKeyPair(NtruParameterSpec.forName(set));
    byte[] der = pair.getPublic().getEncoded();
    byte[] privatePem = Ntru.pem(pair.getPrivate()).getBytes(US_ASCII);
    byte[] untouched = privatePem.clone();

    assertThat(Ntru.pem(pair.getPublic()))
        .isEqualTo(
            "-----BEGIN PUBLIC KEY-----\n%s\n-----END PUBLIC KEY-----\n",
            Base64.getMimeEncoder(64, new byte[] {'\n'}).encodeToString(der));
    assertThat(Ntru.publicKey(der)).isEqualTo(pair.getPublic());
    assertThat(Ntru.publicKey(privatePem)).isEqualTo(pair.getPublic());
    assertThat(Ntru.privateKey(privatePem)).isEqualTo(pair.getPrivate());
    assertThat(Ntru.privateKey(pair.getPrivate().getEncoded())).isEqualTo(pair.getPrivate());
    assertThat(privatePem).isEqualTo(untouched);
    assertThat(Ntru.fingerprint(pair.getPublic()))
        .isEqualTo(MessageDigest.getInstance("SHA-256").digest(der));
  }

  @Test
  void bouncyCastlesKeyHasTheFingerprintOfItsFile() throws Exception {
    KeyPair theirs =
        KeyPairGenerator.getInstance("NTRU", new BouncyCastleProvider()).generateKeyPair();

    assertThat(Ntru.fingerprint(theirs.getPublic()))
        .isEqualTo(Ntru.fingerprint(Ntru.publicKey(theirs.getPrivate().getEncoded())));
  }

  @Test
  void foreignAndDestroyedKeysAreNotWritten() throws Exception {
    KeyPair foreign = KeyPairGenerator.getInstance("EC").generateKeyPair();
    KeyPair destroyed = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
    destroyed.getPrivate().destroy();

    assertThatIllegalArgumentException().isThrownBy(() -> Ntru.pem(foreign.getPrivate()));
    assertThatIllegalArgumentException().isThrownBy(() -> Ntru.fingerprint(foreign.getPublic()));
    assertThatIllegalArgumentException().isThrownBy(() -> Ntru.pem(destroyed.getPrivate()));
  }

  @Test
  void aFileMayHaveOneMebibyteAndNoMore() throws Exception {
    KeyPair pair = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
    byte[] pem = Ntru.pem(pair.getPublic()).getBytes(US_ASCII);

    assertThat(Ntru.publicKey(Arrays.copyOf(pem, 1 << 20))).isEqualTo(pair.getPublic());
    assertThatThrownBy(() -> Ntru.publicKey(Arrays.copyOf(pem, (1 << 20) + 1)))
        .isInstanceOf(InvalidKeySpecException.class)
        .hasMessage("Key file: has more than 1048576 bytes");
  }
}
