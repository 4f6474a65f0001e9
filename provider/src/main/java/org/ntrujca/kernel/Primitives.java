package org.ntrujca.kernel;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;

/**
 * The one place that asks for a hash or a cipher. These see secrets, so they come from the JDK's
 * own providers whatever has been put before those. Another serves only where the installation has
 * removed the JDK's, as one that runs in FIPS mode does.
 */
public final class Primitives {
  /** The JDK's, to be cloned. Looking a provider up takes a lock that all threads share. */
  private static final Map<String, MessageDigest> UNUSED_DIGESTS = new ConcurrentHashMap<>();

  private Primitives() {}

  private interface FromProvider<T> {
    T get(String name, Provider provider) throws GeneralSecurityException;
  }

  private interface FromAny<T> {
    T get(String name) throws GeneralSecurityException;
  }

  static MessageDigest digest(String name) {
    MessageDigest unused = UNUSED_DIGESTS.get(name);
    if (unused == null) {
      Provider jdk = jdk("SUN", "MessageDigest", name);
      unused = obtain(name, jdk, MessageDigest::getInstance, MessageDigest::getInstance);
      if (jdk == null) {
        return unused;
      }
      UNUSED_DIGESTS.put(name, unused);
    }
    try {
      return (MessageDigest) unused.clone();
    } catch (CloneNotSupportedException e) {
      throw new ProviderException("The JDK's " + name + " cannot be copied", e);
    }
  }

  public static MessageDigest sha3() {
    return digest("SHA3-256");
  }

  public static Cipher aesGcm() {
    return aes("AES/GCM/NoPadding", "AES/GCM/NoPadding");
  }

  public static Cipher aesCtr() {
    return aes("AES/CTR/NoPadding", "AES");
  }

  private static Cipher aes(String name, String service) {
    return obtain(name, jdk("SunJCE", "Cipher", service), Cipher::getInstance, Cipher::getInstance);
  }

  private static @Nullable Provider jdk(String providerName, String type, String name) {
    Provider provider = Security.getProvider(providerName);
    return provider != null && provider.getService(type, name) != null ? provider : null;
  }

  private static <T> T obtain(
      String name, @Nullable Provider jdk, FromProvider<T> from, FromAny<T> any) {
    try {
      return jdk != null ? from.get(name, jdk) : any.get(name);
    } catch (GeneralSecurityException e) {
      // The JDK constructs by reflection, and reports even a lack of memory as a missing algorithm.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof VirtualMachineError error) {
          throw error;
        }
      }
      throw new ProviderException("No installed provider has " + name, e);
    }
  }
}
