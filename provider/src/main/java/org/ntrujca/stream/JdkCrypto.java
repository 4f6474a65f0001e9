package org.ntrujca.stream;

import java.security.GeneralSecurityException;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.SecretKey;

/** The JDK's own AES and HMAC where they are installed, since only those use the CPU's help. */
final class JdkCrypto {
  static final String HMAC = "HmacSHA256";
  private static final String GCM = "AES/GCM/NoPadding";

  private JdkCrypto() {}

  static Cipher newGcm() throws GeneralSecurityException {
    Provider jdk = Security.getProvider("SunJCE");
    return jdk != null ? Cipher.getInstance(GCM, jdk) : Cipher.getInstance(GCM);
  }

  static Mac newHmac() throws GeneralSecurityException {
    Provider jdk = Security.getProvider("SunJCE");
    return jdk != null ? Mac.getInstance(HMAC, jdk) : Mac.getInstance(HMAC);
  }

  /** A key that owns its bytes. {@code SecretKeySpec} keeps a copy that nothing can wipe. */
  static final class WipeableKey implements SecretKey {
    private static final long serialVersionUID = 1;

    private final String algorithm;
    private final byte[] bytes;

    WipeableKey(String algorithm, byte[] bytes) {
      this.algorithm = algorithm;
      this.bytes = bytes;
    }

    void wipe() {
      Arrays.fill(bytes, (byte) 0);
    }

    @Override
    public String getAlgorithm() {
      return algorithm;
    }

    @Override
    public String getFormat() {
      return "RAW";
    }

    @Override
    public byte[] getEncoded() {
      return bytes.clone();
    }
  }
}
