package org.ntrujca.family.prime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP761;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.junit.jupiter.api.Test;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** What the exchange with Bouncy Castle does not show of the stored keys. */
class SntrupDerTest {
  private static final KeyPair KEYS = Ntru.generateKeyPair(SNTRUP761);

  private final KeyFactory factory;

  SntrupDerTest() throws GeneralSecurityException {
    factory = KeyFactory.getInstance("SNTRUP", new NtruProvider());
  }

  @Test
  void thePapersKeysAreStoredRawUnderOurOwnArc() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.forName("sntrup4591761"));
    byte[] publicDer = keys.getPublic().getEncoded();
    byte[] privateDer = keys.getPrivate().getEncoded();
    SubjectPublicKeyInfo publicInfo = SubjectPublicKeyInfo.getInstance(publicDer);
    PrivateKeyInfo privateInfo = PrivateKeyInfo.getInstance(privateDer);

    assertThat(publicInfo.getAlgorithm().getAlgorithm().getId())
        .isEqualTo("2.25.282299265329613390352305812923096170982.3");
    assertThat(publicInfo.getAlgorithm().getParameters()).isNull();
    assertThat(privateInfo.getPrivateKeyAlgorithm()).isEqualTo(publicInfo.getAlgorithm());
    assertThat(publicInfo.getPublicKeyData().getOctets())
        .isEqualTo(factory.getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded());
    assertThat(privateInfo.getPrivateKey().getOctets())
        .isEqualTo(factory.getKeySpec(keys.getPrivate(), NtruPrivateKeySpec.class).getEncoded());
    assertThat(factory.generatePublic(new X509EncodedKeySpec(publicDer)))
        .isEqualTo(keys.getPublic());
    assertThat(factory.generatePrivate(new PKCS8EncodedKeySpec(privateDer)))
        .isEqualTo(keys.getPrivate());
  }

  @Test
  void theNullParametersThatJdk17InsertsAreAccepted() throws Exception {
    SubjectPublicKeyInfo info = SubjectPublicKeyInfo.getInstance(KEYS.getPublic().getEncoded());
    AlgorithmIdentifier withNull =
        new AlgorithmIdentifier(info.getAlgorithm().getAlgorithm(), DERNull.INSTANCE);
    byte[] der = new SubjectPublicKeyInfo(withNull, info.getPublicKeyData()).getEncoded();

    assertThat(factory.generatePublic(new X509EncodedKeySpec(der))).isEqualTo(KEYS.getPublic());
  }

  @Test
  void aByteMovedFromOnePartToTheNextIsRefused() throws Exception {
    PrivateKeyInfo info = PrivateKeyInfo.getInstance(KEYS.getPrivate().getEncoded());
    for (int i = 0; i < 4; i++) {
      ASN1Encodable[] parts = ASN1Sequence.getInstance(info.parsePrivateKey()).toArray();
      byte[] first = ASN1OctetString.getInstance(parts[i]).getOctets();
      byte[] second = ASN1OctetString.getInstance(parts[i + 1]).getOctets();
      parts[i] = new DEROctetString(org.bouncycastle.util.Arrays.append(first, second[0]));
      parts[i + 1] = new DEROctetString(Arrays.copyOfRange(second, 1, second.length));
      byte[] der =
          new PrivateKeyInfo(info.getPrivateKeyAlgorithm(), new DERSequence(parts)).getEncoded();

      assertThatThrownBy(() -> factory.generatePrivate(new PKCS8EncodedKeySpec(der)))
          .isInstanceOf(InvalidKeySpecException.class)
          .hasMessageContaining("Part " + (i + 1));
    }
  }

  /** Nothing ties rho, which is 191 random bytes, to the rest of the key. */
  @Test
  void aFlippedBitAnywhereOutsideRhoIsRefused() {
    byte[] der = KEYS.getPrivate().getEncoded();
    int rhoEnd = der.length - 32 - 2;
    for (int i = 0; i < der.length; i++) {
      if (i < rhoEnd - 191 || i >= rhoEnd) {
        byte[] changed = der.clone();
        changed[i] ^= (byte) (2 << (i % 7));
        assertThatThrownBy(
                () -> factory.generatePrivate(new PKCS8EncodedKeySpec(changed)), "byte %d", i)
            .isInstanceOf(InvalidKeySpecException.class);
      }
    }
  }
}
