package org.ntrujca.examples.keys;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.cert.X509Certificate;
import java.util.List;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSAuthEnvelopedData;
import org.bouncycastle.cms.CMSAuthEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.RecipientInformationStore;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKEMAuthEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKEMRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransAuthEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OutputAEADEncryptor;

/** CMS AuthEnvelopedData, for recipients with keys of any family. */
public final class Envelopes {
  private static final Provider BC = new BouncyCastleProvider();

  private Envelopes() {}

  public static byte[] seal(List<X509Certificate> recipients, byte[] content)
      throws IOException, CMSException, GeneralSecurityException {
    CMSAuthEnvelopedDataGenerator generator = new CMSAuthEnvelopedDataGenerator();
    for (X509Certificate certificate : recipients) {
      generator.addRecipientInfoGenerator(
          certificate.getPublicKey().getAlgorithm().equals("NTRUSVES")
              ? new JceKeyTransRecipientInfoGenerator(certificate)
              : new KemRecipient(certificate));
    }
    var builder = new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_GCM).setProvider(BC);
    var aes = (OutputAEADEncryptor) builder.build();
    byte[] envelope = generator.generate(new CMSProcessableByteArray(content), aes).getEncoded();
    return envelope;
  }

  public static byte[] open(X509Certificate certificate, PrivateKey privateKey, byte[] envelope)
      throws CMSException {
    RecipientInformationStore recipients = new CMSAuthEnvelopedData(envelope).getRecipientInfos();
    byte[] opened =
        privateKey.getAlgorithm().equals("NTRUSVES")
            ? recipients
                .get(new JceKeyTransRecipientId(certificate))
                .getContent(
                    new JceKeyTransAuthEnvelopedRecipient(privateKey).setContentProvider(BC))
            : recipients
                .get(new JceKEMRecipientId(certificate))
                .getContent(new JceKEMAuthEnvelopedRecipient(privateKey).setContentProvider(BC));
    return opened;
  }
}
