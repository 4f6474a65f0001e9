package org.ntrujca.scheme.sves;

import java.util.Arrays;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Wipe;
import org.ntrujca.ring.Words;
import org.ntrujca.scheme.ByteSource;

/** The buffer {@code salt || length || message || zeros}, of three bits to each pair of trits. */
public final class MessageBlock {
  private final byte[] bytes;
  private final byte[] salt;
  private final int messageOffset;
  private final int maxLength;

  public MessageBlock(SvesSet set) {
    bytes = new byte[(3 * (set.ring().n() / 2) + 7) / 8];
    salt = new byte[set.saltLength()];
    messageOffset = salt.length + 1;
    maxLength = set.maxMessageLength();
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Writes a message with a fresh salt. The block holds zeros, or the same message. */
  public void fill(byte[] message, ByteSource random) {
    random.nextBytes(salt);
    System.arraycopy(salt, 0, bytes, 0, salt.length);
    bytes[salt.length] = (byte) message.length;
    System.arraycopy(message, 0, bytes, messageOffset, message.length);
  }

  /**
   * A mask: whether {@link #fill} could have written this block. Every salt has 7 bytes or more.
   */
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
    System.arraycopy(bytes, 0, target, 0, salt.length);
  }

  /** Copies as many bytes as the longest message has, whatever this one's length. */
  void copyMessageField(byte[] target, int offset) {
    System.arraycopy(bytes, messageOffset, target, offset, maxLength);
  }

  /** Shows the length, so this is for an accepted block only. */
  byte[] message() {
    return Arrays.copyOfRange(bytes, messageOffset, messageOffset + length());
  }

  public void wipe() {
    Wipe.all(bytes);
    Wipe.all(salt);
  }

  private int statedLength() {
    return bytes[salt.length] & 0xff;
  }
}
