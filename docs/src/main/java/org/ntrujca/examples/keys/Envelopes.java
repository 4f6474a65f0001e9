package org.ntrujca.examples.keys;

import java.io.IOException;
import java.security.PrivateKey;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import org.bouncycastle.cms.CMSAlgorithm;
import org.bouncycastle.cms.CMSEnvelopedData;
import org.bouncycastle.cms.CMSEnvelopedDataGenerator;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.jcajce.JceCMSContentEncryptorBuilder;
import org.bouncycastle.cms.jcajce.JceKeyTransEnvelopedRecipient;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientId;
import org.bouncycastle.cms.jcajce.JceKeyTransRecipientInfoGenerator;
import org.bouncycastle.operator.OutputEncryptor;

/** CMS EnvelopedData, with the content's key wrapped by {@code NTRUSVES}. */
public final class Envelopes {
  private Envelopes() {}

  public static byte[] seal(X509Certificate certificate, byte[] content)
      throws IOException, CMSException, CertificateEncodingException {
    CMSEnvelopedDataGenerator generator = new CMSEnvelopedDataGenerator();
    generator.addRecipientInfoGenerator(new JceKeyTransRecipientInfoGenerator(certificate));
    OutputEncryptor aes = new JceCMSContentEncryptorBuilder(CMSAlgorithm.AES256_CBC).build();
    byte[] envelope = generator.generate(new CMSProcessableByteArray(content), aes).getEncoded();
    return envelope;
  }

  public static byte[] open(X509Certificate certificate, PrivateKey privateKey, byte[] envelope)
      throws CMSException {
    byte[] opened =
        new CMSEnvelopedData(envelope)
            .getRecipientInfos()
            .get(new JceKeyTransRecipientId(certificate))
            .getContent(new JceKeyTransEnvelopedRecipient(privateKey));
    return opened;
  }
}
