package org.ntrujca.kernel;

import java.security.DigestException;
import java.security.MessageDigest;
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

  /** Writes a digest of this hash, where there is room for it. */
  public void finish(MessageDigest digest, byte[] output, int offset) {
    try {
      digest.digest(output, offset, length);
    } catch (DigestException e) {
      throw new ProviderException(e);
    }
  }

  public MessageDigest newDigest() {
    return Primitives.digest(standardName);
  }
}
