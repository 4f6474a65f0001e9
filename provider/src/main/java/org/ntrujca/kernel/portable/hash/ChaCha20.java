package org.ntrujca.kernel.portable.hash;

import static java.lang.Integer.rotateLeft;

import java.util.Arrays;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Wipe;
import org.ntrujca.ring.Words;

/**
 * The ChaCha20 of RFC 8439. The JDK's is subject to the crypto policy, may be displaced by another
 * provider's, and keeps copies of the key.
 *
 * <p>All blocks are computed at once. Each row of the 4 × 4 state is an array, which holds its
 * first column for every block, then its second, and so on. A round is then one loop that C2
 * vectorises, and rotating the arrays turns the diagonals into columns.
 */
public final class ChaCha20 {
  private static final int SIDE = 4;
  private static final int BLOCK_LENGTH = SIDE * SIDE * Integer.BYTES;
  private static final int DOUBLE_ROUNDS = 10;
  private static final int FIRST_KEY_WORD = 4;
  private static final int COUNTER_ROW = 3;

  private final int blocks;

  /** Each has as much room again, for {@link #rotate}. */
  private final int[][] rows = new int[SIDE][];

  private ChaCha20(int blocks, Scratch scratch) {
    this.blocks = blocks;
    for (int row = 0; row < SIDE; row++) {
      rows[row] = scratch.ints(2 * SIDE * blocks);
    }
  }

  public static void fill(byte[] key, int nonce, byte[] stream, Scratch scratch) {
    if (key.length != Kernel.STREAM_KEY_LENGTH) {
      throw new IllegalArgumentException("A key of ChaCha20 has 32 bytes, not " + key.length);
    }
    int blocks = (stream.length + BLOCK_LENGTH - 1) / BLOCK_LENGTH;
    byte[] wholeBlocks = scratch.bytes(blocks * BLOCK_LENGTH);
    ChaCha20 state = new ChaCha20(blocks, scratch);
    int[] input = firstInput(key, nonce);
    try {
      state.load(input);
      state.permute();
      state.addAndStore(input, wholeBlocks);
    } finally {
      Wipe.all(input);
    }
    System.arraycopy(wholeBlocks, 0, stream, 0, stream.length);
  }

  /** "expand 32-byte k", the key, the counter 0, and the nonce. */
  private static int[] firstInput(byte[] key, int nonce) {
    int[] input = {
      0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 0, 0, 0, 0, 0, 0, 0, 0, 0, nonce, 0, 0
    };
    for (int i = 0; i < key.length; i++) {
      input[FIRST_KEY_WORD + (i >> 2)] |= (key[i] & 0xff) << (Byte.SIZE * (i & 3));
    }
    return input;
  }

  private void load(int[] input) {
    for (int word = 0; word < input.length; word++) {
      int start = word % SIDE * blocks;
      Arrays.fill(rows[word / SIDE], start, start + blocks, input[word]);
    }
    addCounters();
  }

  private void addCounters() {
    for (int block = 0; block < blocks; block++) {
      rows[COUNTER_ROW][block] += block;
    }
  }

  private void permute() {
    for (int round = 0; round < 2 * DOUBLE_ROUNDS; round++) {
      quarterRounds(rows[0], rows[1], rows[2], rows[3], SIDE * blocks);
      for (int row = 1; row < SIDE; row++) {
        rotate(rows[row], round % 2 == 0 ? row : SIDE - row);
      }
    }
  }

  private static void quarterRounds(int[] as, int[] bs, int[] cs, int[] ds, int count) {
    for (int i = 0; i < count; i++) {
      int a = as[i] + bs[i];
      int d = rotateLeft(ds[i] ^ a, 16);
      int c = cs[i] + d;
      int b = rotateLeft(bs[i] ^ c, 12);
      a += b;
      d = rotateLeft(d ^ a, 8);
      c += d;
      b = rotateLeft(b ^ c, 7);
      as[i] = a;
      bs[i] = b;
      cs[i] = c;
      ds[i] = d;
    }
  }

  /** Moves the first columns of a row to its end. */
  private void rotate(int[] row, int columns) {
    System.arraycopy(row, 0, row, SIDE * blocks, columns * blocks);
    System.arraycopy(row, columns * blocks, row, 0, SIDE * blocks);
  }

  /** Two little-endian words at a time. */
  private void addAndStore(int[] input, byte[] stream) {
    addCounters();
    for (int word = 0; word < input.length; word += 2) {
      int[] row = rows[word / SIDE];
      int start = word % SIDE * blocks;
      for (int block = 0; block < blocks; block++) {
        int low = row[start + block] + input[word];
        int high = row[start + blocks + block] + input[word + 1];
        long pair = Long.reverseBytes(Compression.join(high, low));
        Words.put(stream, BLOCK_LENGTH * block + Integer.BYTES * word, pair);
      }
    }
  }
}
