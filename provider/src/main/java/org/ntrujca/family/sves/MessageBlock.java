package org.ntrujca.family.sves;

import java.util.Arrays;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Words;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.Workspace;

/** The bytes {@code salt || length || message || zeros}, three bits to each pair of trits. */
public final class MessageBlock {
  private final byte[] bytes;
  private final int saltLength;
  private final int messageOffset;
  private final int maxLength;

  /** A view of any bytes of a block's length. */
  MessageBlock(SvesSet set, byte[] bytes) {
    this.bytes = bytes;
    saltLength = set.saltLength();
    messageOffset = saltLength + 1;
    maxLength = set.maxMessageLength();
  }

  /** A message with a fresh salt, which takes one request. */
  public static MessageBlock of(SvesSet set, byte[] message, ByteSource random, Workspace work) {
    byte[] salt = work.bytes(set.saltLength());
    random.nextBytes(salt);
    byte[] bytes = zeros(work);
    System.arraycopy(salt, 0, bytes, 0, salt.length);
    bytes[salt.length] = (byte) message.length;
    System.arraycopy(message, 0, bytes, salt.length + 1, message.length);
    return new MessageBlock(set, bytes);
  }

  /** As many bytes as a block has. */
  public static byte[] zeros(Workspace work) {
    return work.bytes((3 * (work.ring().n() / 2) + 7) / 8);
  }

  public byte[] bytes() {
    return bytes;
  }

  /** A mask: whether {@link #of} could have written this block. Every salt has 7 bytes or more. */
  int isWellFormed() {
    int end = messageOffset + length();
    long padding = 0;
    for (int at = bytes.length - Long.BYTES; at > messageOffset - Long.BYTES; at -= Long.BYTES) {
      int used = end - at;
      long unused =
          (-1L >>> (Byte.SIZE * used) & Masks.less(used, Long.BYTES)) | Masks.less(used, 0);
      padding |= Words.get(bytes, at) & unused;
    }
    int valid = ~Masks.less(maxLength, statedLength()); // C6
    valid &= Masks.isZero((int) (padding | padding >>> Integer.SIZE)); // C7
    return valid;
  }

  /** The message's length, or the limit if the block states more. Secret until accepted. */
  int length() {
    int stated = statedLength();
    return Masks.select(Masks.less(maxLength, stated), maxLength, stated);
  }

  void copySalt(byte[] target) {
    System.arraycopy(bytes, 0, target, 0, saltLength);
  }

  /** Copies as many bytes as the longest message has, whatever this one's length. */
  void copyMessageField(byte[] target, int offset) {
    System.arraycopy(bytes, messageOffset, target, offset, maxLength);
  }

  /** Shows the length, so this is for an accepted block only. */
  byte[] message() {
    return Arrays.copyOfRange(bytes, messageOffset, messageOffset + length());
  }

  private int statedLength() {
    return bytes[saltLength] & 0xff;
  }
}
