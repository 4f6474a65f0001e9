package org.ntrujca.params;

import java.security.MessageDigest;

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
    return Primitives.digest(standardName);
  }
}
