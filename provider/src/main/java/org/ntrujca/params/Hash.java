package org.ntrujca.params;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;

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

  public MessageDigest newDigest() {
    try {
      return Primitives.digest(standardName);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException("No installed provider has " + standardName, e);
    }
  }
}
