package org.ntrujca.encoding;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * What came before the content in the SubjectPublicKeyInfos that were parsed last. That is the same
 * in all keys of a set, and parsing it takes a third as long as an encryption. Thread-safe.
 */
final class KnownHeads {
  private static final int SLOTS = 61;

  /** More than any set needs. */
  private static final int MAX_HEAD_LENGTH = 64;

  /** By the length of the whole encoding, modulo their number. */
  private final AtomicReferenceArray<@Nullable Head> heads = new AtomicReferenceArray<>(SLOTS);

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Head(
      byte[] bytes, int wholeLength, String algorithm, @Nullable String parameters) {
    boolean starts(byte[] encoded) {
      return encoded.length == wholeLength
          && Arrays.equals(encoded, 0, bytes.length, bytes, 0, bytes.length);
    }
  }

  /** What parsing would give, if the encoding differs from a known one only in its content. */
  @Nullable KeyInfo recognise(byte[] encoded) {
    Head head = heads.get(encoded.length % SLOTS);
    if (head == null || !head.starts(encoded)) {
      return null;
    }
    byte[] content = Arrays.copyOfRange(encoded, head.bytes.length, encoded.length);
    return new KeyInfo(head.algorithm, head.parameters, content, null);
  }

  /** Takes an encoding that has been parsed, and so ends with its content. */
  void learn(byte[] encoded, KeyInfo info) {
    int length = encoded.length - info.content().length;
    if (length <= MAX_HEAD_LENGTH) {
      byte[] bytes = Arrays.copyOf(encoded, length);
      heads.set(
          encoded.length % SLOTS,
          new Head(bytes, encoded.length, info.algorithm(), info.parameters()));
    }
  }
}
