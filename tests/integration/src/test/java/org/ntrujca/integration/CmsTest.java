package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.SNTRUP;
import static org.ntrujca.integration.Families.SVES;

import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.RecipientInformation;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKEMRecipientInfoGenerator;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.ntrujca.Ntru;
import org.ntrujca.examples.keys.Envelopes;
import org.ntrujca.spec.NtruParameterSpec;

/** Bouncy Castle's CMS EnvelopedData. */
class CmsTest extends WithProvider {
  private static final byte[] CONTENT = new byte[10_000];

  @ParameterizedTest
  @MethodSource(Families.CIPHERS)
  void theExampleSealsAndOpens(KeyPair keys) throws Exception {
    X509Certificate certificate = AUTHORITY.issue(keys.getPublic());
    byte[] envelope = Envelopes.seal(certificate, CONTENT);
    assertThat(Envelopes.open(certificate, keys.getPrivate(), envelope)).isEqualTo(CONTENT);
  }

  @Test
  void anotherKeyDoesNotOpenAnEnvelope() throws Exception {
    X509Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    byte[] envelope = Envelopes.seal(certificate, CONTENT);
    PrivateKey stranger = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1).getPrivate();
    assertThatThrownBy(() -> Envelopes.open(certificate, stranger, envelope))
        .isInstanceOf(CMSException.class);
  }

  @Test
  void aRecipientPinnedToUsNeedsAnotherProviderForTheContent() throws Exception {
    X509Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    RecipientInformation info =
        new CMSEnvelopedData(Envelopes.seal(certificate, CONTENT))
            .getRecipientInfos()
            .get(new JceKeyTransRecipientId(certificate));
    uninstall();
    var recipient = new JceKeyTransEnvelopedRecipient(SVES.getPrivate()).setProvider(OURS);

    assertThatThrownBy(() -> info.getContent(recipient)).isInstanceOf(CMSException.class);
    assertThat(info.getContent(recipient.setContentProvider("SunJCE"))).isEqualTo(CONTENT);
  }

  /** Bouncy Castle does not ask for a {@code KEM}. The manual states this limit. */
  @Test
  void aKemRecipientFails() throws Exception {
    var generator = new CMSEnvelopedDataGenerator();
    generator.addRecipientInfoGenerator(
        new JceKEMRecipientInfoGenerator(
            AUTHORITY.issue(SNTRUP.getPublic()), CMSAlgorithm.AES256_WRAP));
    var aes = new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_CBC).build();
    assertThatThrownBy(() -> generator.generate(new CMSProcessableByteArray(CONTENT), aes))
        .isInstanceOf(CMSException.class);
  }
}
