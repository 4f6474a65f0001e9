package org.ntrujca.params;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.Security;

/** The hash functions that parameter sets name. */
public enum Hash {
  SHA1("SHA-1", 20),
  SHA256("SHA-256", 32),
  SHA512("SHA-512", 64);

  private final String standardName;
  private final int length;

  Hash(String standardName, int length) {
    this.standardName = standardName;
    this.length = length;
  }

  public String standardName() {
    return standardName;
  }

  /** The length of a digest in bytes. */
  public int length() {
    return length;
  }

  /** The JDK's own implementation if it is installed, since only that uses the CPU's help. */
  public MessageDigest newDigest() {
    Provider jdk = Security.getProvider("SUN");
    try {
      return jdk != null && jdk.getService("MessageDigest", standardName) != null
          ? MessageDigest.getInstance(standardName, jdk)
          : MessageDigest.getInstance(standardName);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("No installed provider has " + standardName, e);
    }
  }
}
