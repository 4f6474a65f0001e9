package org.ntrujca.scheme;

/** Where a scheme takes its random bytes. */
public interface ByteSource {
  void nextBytes(byte[] bytes);
}
