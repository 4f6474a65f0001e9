package org.ntrujca.examples.keys;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.PublicKey;
import java.security.cert.CertificateEncodingException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.asn1.cms.CMSORIforKEMOtherInfo;
import org.bouncycastle.asn1.cms.IssuerAndSerialNumber;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.cert.jcajce.JcaX509CertificateHolder;
import org.bouncycastle.cms.KEMKeyWrapper;
import org.bouncycastle.cms.KEMRecipientInfoGenerator;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.bouncycastle.operator.GenericKey;
import org.bouncycastle.operator.OperatorException;

/**
 * A CMS recipient with a key of any of the three KEMs, as in RFC 9629. Bouncy Castle's {@code
 * JceKEMRecipientInfoGenerator} knows the lengths of only the NTRU KEM's ciphertexts.
 */
public final class KemRecipient extends KEMRecipientInfoGenerator {
  public KemRecipient(X509Certificate certificate) throws CertificateEncodingException {
    super(
        new IssuerAndSerialNumber(new JcaX509CertificateHolder(certificate).toASN1Structure()),
        new Wrapper(certificate.getPublicKey()));
  }

  private static final class Wrapper extends KEMKeyWrapper {
    /** What the wrapping of RFC 3394 adds to a key. */
    private static final int GROWTH = 8;

    private final PublicKey key;
    private byte[] ciphertext = {};

    Wrapper(PublicKey key) {
      super(
          new AlgorithmIdentifier(
              SubjectPublicKeyInfo.getInstance(key.getEncoded()).getAlgorithm().getAlgorithm()));
      this.key = key;
    }

    @Override
    public byte[] generateWrappedKey(GenericKey contentKey) throws OperatorException {
      Key secret =
          contentKey.getRepresentation() instanceof byte[] bytes
              ? new SecretKeySpec(bytes, "AES")
              : (Key) contentKey.getRepresentation();
      try {
        byte[] context =
            new CMSORIforKEMOtherInfo(getWrapAlgorithmIdentifier(), getKekLength()).getEncoded();
        var spec = new KTSParameterSpec.Builder("AESWRAP", Byte.SIZE * getKekLength(), context);
        Cipher cipher = Cipher.getInstance(getAlgorithmIdentifier().getAlgorithm().getId());
        cipher.init(
            Cipher.WRAP_MODE, key, spec.withKdfAlgorithm(getKdfAlgorithmIdentifier()).build());
        byte[] both = cipher.wrap(secret);
        ciphertext = Arrays.copyOf(both, both.length - secret.getEncoded().length - GROWTH);
        return Arrays.copyOfRange(both, ciphertext.length, both.length);
      } catch (GeneralSecurityException | IOException e) {
        throw new OperatorException("The content's key cannot be wrapped", e);
      }
    }

    @Override
    public byte[] getEncapsulation() {
      return ciphertext.clone();
    }

    @Override
    public AlgorithmIdentifier getKdfAlgorithmIdentifier() {
      return new AlgorithmIdentifier(PKCSObjectIdentifiers.id_alg_hkdf_with_sha256);
    }

    @Override
    public AlgorithmIdentifier getWrapAlgorithmIdentifier() {
      return new AlgorithmIdentifier(NISTObjectIdentifiers.id_aes256_wrap);
    }

    @Override
    public int getKekLength() {
      return 32;
    }

    /** There is no user keying material. */
    @Override
    @SuppressWarnings("NullAway")
    public byte[] getUkm() {
      return null;
    }
  }
}
