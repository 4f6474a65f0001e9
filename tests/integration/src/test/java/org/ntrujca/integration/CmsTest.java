package org.ntrujca.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ntrujca.integration.Families.SVES;

import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.RecipientInfoGenerator;
import org.bouncycastle.cms.RecipientInformation;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKEMEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKEMRecipientInfoGenerator;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ntrujca.Ntru;
import org.ntrujca.examples.keys.Envelopes;
import org.ntrujca.examples.keys.KemRecipient;
import org.ntrujca.spec.NtruParameterSpec;

/** Bouncy Castle's CMS, with no provider of its own installed. */
class CmsTest extends WithProvider {
  private static final byte[] CONTENT = new byte[10_000];

  static List<NtruParameterSpec> kems() {
    return NtruParameterSpec.values().stream()
        .filter(
            set -> set.maxMessageLength() == 0 && set.status() == NtruParameterSpec.Status.STANDARD)
        .toList();
  }

  @Test
  void theExampleSealsToSeveralRecipientsAndShowsAnAlteration() throws Exception {
    List<KeyPair> pairs = new ArrayList<>();
    List<X509Certificate> certificates = new ArrayList<>();
    Families.ciphers().forEach(family -> pairs.add(family.getPayload()));
    kems().forEach(set -> pairs.add(Ntru.generateKeyPair(set)));
    for (KeyPair keys : pairs) {
      certificates.add(AUTHORITY.issue(keys.getPublic()));
    }
    byte[] envelope = Envelopes.seal(certificates, CONTENT);
    byte[] altered = envelope.clone();
    altered[altered.length - CONTENT.length / 2] ^= 1;

    for (int i = 0; i < pairs.size(); i++) {
      X509Certificate certificate = certificates.get(i);
      PrivateKey key = pairs.get(i).getPrivate();
      assertThat(Envelopes.open(certificate, key, envelope)).isEqualTo(CONTENT);
      assertThatThrownBy(() -> Envelopes.open(certificate, key, altered))
          .isInstanceOf(CMSException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ees743ep1", "sntrup761"})
  void anotherKeyDoesNotOpenAnEnvelope(String name) throws Exception {
    NtruParameterSpec set = NtruParameterSpec.forName(name);
    X509Certificate certificate = AUTHORITY.issue(Ntru.generateKeyPair(set).getPublic());
    byte[] envelope = Envelopes.seal(List.of(certificate), CONTENT);
    PrivateKey stranger = Ntru.generateKeyPair(set).getPrivate();
    assertThatThrownBy(() -> Envelopes.open(certificate, stranger, envelope))
        .isInstanceOf(CMSException.class);
  }

  @Test
  void aRecipientPinnedToUsNeedsAnotherProviderForTheContent() throws Exception {
    X509Certificate certificate = AUTHORITY.issue(SVES.getPublic());
    RecipientInformation info =
        only(plainEnvelope(new JceKeyTransRecipientInfoGenerator(certificate)));
    uninstall();
    var recipient = new JceKeyTransEnvelopedRecipient(SVES.getPrivate()).setProvider(OURS);

    assertThatThrownBy(() -> info.getContent(recipient)).isInstanceOf(CMSException.class);
    assertThat(info.getContent(recipient.setContentProvider("SunJCE"))).isEqualTo(CONTENT);
  }

  /**
   * The stock sender lacks the lengths of NTRU Prime's ciphertexts. The manual states this limit.
   */
  @ParameterizedTest
  @MethodSource("kems")
  void theStockClassesOpenEveryKemAndSendToTheNtruKem(NtruParameterSpec set) throws Exception {
    KeyPair keys = Ntru.generateKeyPair(set);
    X509Certificate certificate = AUTHORITY.issue(keys.getPublic());
    var recipient = new JceKEMEnvelopedRecipient(keys.getPrivate());
    assertThat(only(plainEnvelope(new KemRecipient(certificate))).getContent(recipient))
        .isEqualTo(CONTENT);

    var stock = new JceKEMRecipientInfoGenerator(certificate, CMSAlgorithm.AES256_WRAP);
    if (keys.getPublic().getAlgorithm().equals("NTRUKEM")) {
      assertThat(only(plainEnvelope(stock)).getContent(recipient)).isEqualTo(CONTENT);
    } else {
      assertThatThrownBy(() -> plainEnvelope(stock)).isInstanceOf(CMSException.class);
    }
  }

  @Test
  void bouncyCastleAloneOpensWhatWeSendAndSendsWhatWeOpen() throws Exception {
    Provider theirs = new BouncyCastleProvider();
    KeyPair keys = KeyPairGenerator.getInstance("NTRU", theirs).generateKeyPair();
    X509Certificate certificate = AUTHORITY.issue(keys.getPublic());
    var recipient = new JceKEMEnvelopedRecipient(keys.getPrivate());
    var sender =
        new JceKEMRecipientInfoGenerator(new byte[] {1}, keys.getPublic(), CMSAlgorithm.AES256_WRAP)
            .setProvider(theirs);

    assertThat(only(plainEnvelope(sender)).getContent(recipient)).isEqualTo(CONTENT);
    assertThat(
            only(plainEnvelope(new KemRecipient(certificate)))
                .getContent(recipient.setProvider(theirs)))
        .isEqualTo(CONTENT);
  }

  private static byte[] plainEnvelope(RecipientInfoGenerator recipient) throws Exception {
    var generator = new CMSEnvelopedDataGenerator();
    generator.addRecipientInfoGenerator(recipient);
    var aes = new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_CBC).build();
    return generator.generate(new CMSProcessableByteArray(CONTENT), aes).getEncoded();
  }

  private static RecipientInformation only(byte[] envelope) throws CMSException {
    return new CMSEnvelopedData(envelope).getRecipientInfos().iterator().next();
  }
}
