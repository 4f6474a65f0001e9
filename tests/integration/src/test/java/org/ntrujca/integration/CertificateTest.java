package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.MESSAGE;
import static org.ntrujca.integration.Families.SVES;

import java.io.ByteArrayInputStream;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.cert.CertPathValidator;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.PKIXCertPathValidatorResult;
import java.security.cert.PKIXParameters;
import java.security.cert.TrustAnchor;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.crypto.Cipher;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.Ntru;
import org.ntrujca.interfaces.NtruKey;

/** The JDK's X.509 certificates and path validation. */
class CertificateTest extends WithProvider {
  @ParameterizedTest
  @MethodSource(Families.ALL)
  void aValidatedPathYieldsOurKey(KeyPair keys) throws Exception {
    var path =
        CertificateFactory.getInstance("X.509")
            .generateCertPath(List.of(AUTHORITY.issue(keys.getPublic())));
    var trust = new PKIXParameters(Set.of(new TrustAnchor(AUTHORITY.root(), null)));
    trust.setRevocationEnabled(false);

    var result =
        (PKIXCertPathValidatorResult) CertPathValidator.getInstance("PKIX").validate(path, trust);

    assertThat(keys.getPublic()).isEqualTo(result.getPublicKey());
  }

  @ParameterizedTest
  @MethodSource(Families.ALL)
  void aCertificateParsedBeforeInstallationKeepsAGenericKeyThatWorks(KeyPair keys)
      throws Exception {
    uninstall();
    byte[] encoded = AUTHORITY.issue(keys.getPublic()).getEncoded();
    Certificate cached = parse(encoded);
    install();

    PublicKey generic = parse(encoded).getPublicKey();

    assertThat(generic).isSameAs(cached.getPublicKey()).isNotInstanceOf(NtruKey.class);
    Families.assertWorkAs(keys, generic, keys.getPrivate());
    assertThat(KeyFactory.getInstance(generic.getAlgorithm()).translateKey(generic))
        .isEqualTo(keys.getPublic());
  }

  @Test
  void aCipherThatChoosesItsProviderByTheKeyTakesAGenericOne() throws Exception {
    uninstall();
    Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    install();

    Cipher cipher = Cipher.getInstance("NTRU");
    cipher.init(Cipher.ENCRYPT_MODE, certificate);

    assertThat(Ntru.decrypt(SVES.getPrivate(), cipher.doFinal(MESSAGE))).isEqualTo(MESSAGE);
  }

  @Test
  void aBadKeyFailsItsCertificateWithACheckedException() {
    byte[] zeroKey = SVES.getPublic().getEncoded();
    Arrays.fill(zeroKey, zeroKey.length - 1022, zeroKey.length, (byte) 0);
    assertThatThrownBy(() -> AUTHORITY.issue(zeroKey, KeyUsage.keyEncipherment))
        .isInstanceOf(CertificateException.class)
        .hasStackTraceContaining("would expose messages");
  }

  @Test
  void wrappingAndEncryptingEachNeedTheirOwnKeyUsage() throws Exception {
    byte[] key = SVES.getPublic().getEncoded();
    Certificate forKeys = AUTHORITY.issue(key, KeyUsage.keyEncipherment);
    Certificate forData = AUTHORITY.issue(key, KeyUsage.dataEncipherment);
    Certificate ofTheExample = AUTHORITY.issue(SVES.getPublic());
    Cipher cipher = Cipher.getInstance("NTRUSVES");

    cipher.init(Cipher.WRAP_MODE, forKeys);
    cipher.init(Cipher.WRAP_MODE, ofTheExample);
    cipher.init(Cipher.ENCRYPT_MODE, forData);
    cipher.init(Cipher.ENCRYPT_MODE, ofTheExample);
    assertThatThrownBy(() -> cipher.init(Cipher.WRAP_MODE, forData))
        .isInstanceOf(InvalidKeyException.class);
    assertThatThrownBy(() -> cipher.init(Cipher.ENCRYPT_MODE, forKeys))
        .isInstanceOf(InvalidKeyException.class);
  }

  private static Certificate parse(byte[] encoded) throws CertificateException {
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(encoded));
  }
}
