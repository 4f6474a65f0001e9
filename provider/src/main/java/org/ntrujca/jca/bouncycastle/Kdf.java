package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.Wrapper;
import org.bouncycastle.jcajce.provider.asymmetric.util.KdfUtil;
import org.bouncycastle.jcajce.provider.asymmetric.util.WrapUtil;
import org.bouncycastle.jcajce.spec.KEMKDFSpec;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.ntrujca.jca.KemOutput;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.EncapsulationKey;

/**
 * Bouncy Castle's own key derivations and wrappers, applied to a shared secret. An old bcprov lacks
 * them, so the check of a spec, which is the first call, may end in a {@code LinkageError}.
 */
final class Kdf {
  private static final int SECRET_BITS = Byte.SIZE * EncapsulationKey.SECRET_LENGTH;

  private Kdf() {}

  /** Of the {@code KEM}. */
  static KemOutput output(AlgorithmParameterSpec params, String set)
      throws InvalidAlgorithmParameterException {
    KTSParameterSpec spec = KdfUtil.resolveKemSpec(params, "NTRU", set, SECRET_BITS);
    return new KemOutput() {
      @Override
      public int size() {
        return spec.getKeySize() / Byte.SIZE;
      }

      @Override
      public SecretKey key(byte[] secret, int from, int to, String algorithm) {
        return KdfUtil.makeSecretKey(
            spec, secret, from, to, KdfUtil.resolveAlgorithm(spec, algorithm));
      }
    };
  }

  /** Of the {@code KeyGenerator}, whose two specs both say how to derive a key. */
  static void checkForKey(AlgorithmParameterSpec spec, String set)
      throws InvalidAlgorithmParameterException {
    KdfUtil.checkKemKdfSpec((KEMKDFSpec) spec, set, SECRET_BITS);
  }

  static SecretKey key(AlgorithmParameterSpec params, byte[] secret) {
    KEMKDFSpec spec = (KEMKDFSpec) params;
    byte[] derived = KdfUtil.makeKeyBytes(spec, secret);
    try {
      return new SecretKeySpec(derived, spec.getKeyAlgorithmName());
    } finally {
      Wipe.all(derived);
    }
  }

  /** Of the {@code Cipher}. */
  static void checkForWrapping(KTSParameterSpec spec) throws InvalidAlgorithmParameterException {
    KdfUtil.checkKdfSupported(spec);
    try {
      WrapUtil.getWrapper(spec.getKeyAlgorithmName());
    } catch (UnsupportedOperationException e) {
      throw new InvalidAlgorithmParameterException(e.getMessage(), e);
    }
  }

  static Wrapper wrapper(KTSParameterSpec spec, byte[] secret) throws InvalidKeyException {
    return WrapUtil.getKeyWrapper(spec, secret);
  }

  static Wrapper unwrapper(KTSParameterSpec spec, byte[] secret) throws InvalidKeyException {
    return WrapUtil.getKeyUnwrapper(spec, secret);
  }
}
