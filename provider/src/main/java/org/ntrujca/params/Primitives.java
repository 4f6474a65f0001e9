package org.ntrujca.params;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import org.jspecify.annotations.Nullable;

/**
 * The one place that asks for a hash, a MAC or a cipher. These see secrets, so they come from the
 * JDK's own providers whatever has been put before those. Another serves only where the
 * installation has removed the JDK's, as one that runs in FIPS mode does.
 */
public final class Primitives {
  private Primitives() {}

  static MessageDigest digest(String name) throws NoSuchAlgorithmException {
    Provider jdk = Security.getProvider("SUN");
    return offers(jdk, "MessageDigest", name)
        ? MessageDigest.getInstance(name, jdk)
        : MessageDigest.getInstance(name);
  }

  public static Mac hmacSha256() throws NoSuchAlgorithmException {
    String name = "HmacSHA256";
    Provider jdk = Security.getProvider("SunJCE");
    return offers(jdk, "Mac", name) ? Mac.getInstance(name, jdk) : Mac.getInstance(name);
  }

  public static Cipher aesGcm() throws GeneralSecurityException {
    String name = "AES/GCM/NoPadding";
    Provider jdk = Security.getProvider("SunJCE");
    return offers(jdk, "Cipher", "AES") ? Cipher.getInstance(name, jdk) : Cipher.getInstance(name);
  }

  private static boolean offers(@Nullable Provider provider, String type, String name) {
    return provider != null && provider.getService(type, name) != null;
  }
}
