package org.ntrujca.kernel.portable.hash;

import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.kernel.portable.codec.BitFields;
import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Words;

/**
 * Hashes a message of secret length: pads it under masks in a buffer that would hold the longest,
 * compresses every block of that buffer, and keeps the state after the block that was the last.
 */
public final class LengthHidingHash {
  /** The byte that ends a message: a one, then zeros. */
  private static final long END_MARK = 0x80;

  private LengthHidingHash() {}

  public static void hash(
      Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest, Scratch scratch) {
    Compression compression = Compression.of(hash, scratch);
    long[] message = pad(head, headLength, tail, compression.blockWords(), scratch);
    long[] kept = scratch.longs((hash.length() + 7) / 8);
    compress(compression, message, headLength + tail.length, kept);
    write(kept, digest, 0, digest.length);
  }

  /** MGF1. The message is padded once, and counts by adding a one that lies at a secret place. */
  public static void expand(
      Hash hash, byte[] head, int headLength, byte[] tail, byte[] stream, Scratch scratch) {
    Bounds.require("The number of digests", stream.length / hash.length(), 0, 256);
    byte[] rest = scratch.bytes(tail.length + Integer.BYTES);
    System.arraycopy(tail, 0, rest, 0, tail.length);
    Compression compression = Compression.of(hash, scratch);
    long[] message = pad(head, headLength, rest, compression.blockWords(), scratch);
    long[] one = scratch.longs(message.length);
    one[(rest.length - 1) >> 3] = 1L << bitOffset(rest.length - 1);
    shiftUp(one, one.length, headLength, head.length);

    long[] kept = scratch.longs((hash.length() + 7) / 8);
    for (int at = 0; at < stream.length; at += hash.length()) {
      compression.restart();
      compress(compression, message, headLength + rest.length, kept);
      write(kept, stream, at, hash.length());
      for (int i = 0; i < message.length; i++) {
        message[i] += one[i];
      }
    }
  }

  private static long[] pad(
      byte[] head, int headLength, byte[] tail, int blockWords, Scratch scratch) {
    int blocks = lastBlock(head.length + tail.length, blockWords) + 1;
    long[] message = scratch.longs(blocks * blockWords);
    placeTail(tail, message);
    shiftUp(message, blocks * blockWords, headLength, head.length);
    placeHead(head, headLength, message);

    int length = headLength + tail.length;
    int last = lastBlock(length, blockWords);
    for (int block = 0; block < blocks; block++) {
      message[(block + 1) * blockWords - 1] |= Masks.equal(block, last) & (8L * length);
    }
    return message;
  }

  /** Keeps the state after the block in which a message of this length ends. */
  private static void compress(Compression compression, long[] message, int length, long[] kept) {
    int blockWords = compression.blockWords();
    int last = lastBlock(length, blockWords);
    for (int block = 0; block * blockWords < message.length; block++) {
      long isLast = Masks.equal(block, last);
      compression.compress(message, block * blockWords);
      for (int i = 0; i < kept.length; i++) {
        kept[i] ^= isLast & (kept[i] ^ compression.digestWord(i));
      }
    }
  }

  private static void write(long[] words, byte[] bytes, int offset, int length) {
    int whole = length / Long.BYTES;
    for (int i = 0; i < whole; i++) {
      Words.put(bytes, offset + Long.BYTES * i, words[i]);
    }
    for (int i = Long.BYTES * whole; i < length; i++) {
      bytes[offset + i] = (byte) (words[whole] >>> bitOffset(i));
    }
  }

  /** The message is followed by the end mark and a length field of one byte per word of a block. */
  private static int lastBlock(int length, int blockWords) {
    return (length + blockWords) >>> Integer.numberOfTrailingZeros(Long.BYTES * blockWords);
  }

  private static void placeTail(byte[] tail, long[] message) {
    for (int i = 0; Long.BYTES * i < tail.length; i++) {
      message[i] = BitFields.bitsFrom(tail, Long.SIZE * i);
    }
    message[tail.length >> 3] |= END_MARK << bitOffset(tail.length);
  }

  /** Moves the message up by a secret number of bytes, from 0 to {@code limit}. */
  private static void shiftUp(long[] message, int words, int bytes, int limit) {
    int bits = 8 * (bytes & 7);
    long carry = 0;
    for (int i = 0; i < words; i++) {
      long word = message[i];
      message[i] = carry | word >>> bits;
      carry = word << 1 << (63 - bits); // in two steps, because Java shifts by 64 as by 0
    }
    for (int step = 1; Long.BYTES * step <= limit; step *= 2) {
      long stays = Masks.isZero((bytes >> 3) & step);
      for (int i = words - 1; i >= step; i--) {
        message[i] = (message[i] & stays) | (message[i - step] & ~stays);
      }
      for (int i = 0; i < step; i++) {
        message[i] &= stays;
      }
    }
  }

  private static void placeHead(byte[] head, int headLength, long[] message) {
    int wholeWords = headLength >> 3;
    long rest = ~(-1L >>> (8 * (headLength & 7)));
    for (int i = 0; Long.BYTES * i < head.length; i++) {
      long used = Masks.less(i, wholeWords) | (rest & Masks.equal(i, wholeWords));
      message[i] |= BitFields.bitsFrom(head, Long.SIZE * i) & used;
    }
  }

  /** Where byte i of a big-endian string lies in its long. */
  private static int bitOffset(int i) {
    return 56 - 8 * (i & 7);
  }
}
