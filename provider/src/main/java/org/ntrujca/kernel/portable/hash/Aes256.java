package org.ntrujca.kernel.portable.hash;

import org.ntrujca.kernel.Scratch;
import org.ntrujca.ring.Bounds;
import org.ntrujca.ring.Words;

/**
 * AES-256 in counter mode, for a secret key. The JDK's would index tables with that key.
 *
 * <p>It is bitsliced: word 8j + b of a state holds bit b of byte j, for each of 64 blocks.
 */
public final class Aes256 {
  private static final int BLOCK = 16;
  private static final int WORD = 4;
  private static final int ROUNDS = 14;
  private static final int PLANES = BLOCK * Byte.SIZE;

  /** In the field of AES, x^8 is x^4 + x^3 + x + 1. */
  private static final int X_TO_THE_8 = 0x1b;

  /** Bit k of entry b is bit b of k. */
  private static final long[] BITS_OF_LANE = {
    0xaaaaaaaaaaaaaaaaL, 0xccccccccccccccccL, 0xf0f0f0f0f0f0f0f0L,
    0xff00ff00ff00ff00L, 0xffff0000ffff0000L, 0xffffffff00000000L
  };

  private final byte[] roundKeys;
  private final long[][] slicedKeys = new long[ROUNDS + 1][];
  private final long[] state;
  private final long[] shifted;

  private Aes256(Scratch scratch) {
    roundKeys = scratch.bytes((ROUNDS + 1) * BLOCK);
    state = scratch.longs(PLANES);
    shifted = scratch.longs(PLANES);
  }

  /** Writes the encryptions of 0, 1, 2 and so on, each as a big-endian block. */
  public static void fill(byte[] key, byte[] stream, Scratch scratch) {
    Aes256 aes = new Aes256(scratch);
    aes.expand(key);
    aes.sliceKeys(scratch);
    byte[] batch = scratch.bytes(Long.SIZE * BLOCK);
    for (int at = 0; at < stream.length; at += batch.length) {
      aes.countFrom(at / BLOCK);
      aes.encrypt();
      aes.store(batch);
      System.arraycopy(batch, 0, stream, at, Math.min(batch.length, stream.length - at));
    }
  }

  private void expand(byte[] key) {
    int length = 2 * BLOCK;
    Bounds.require("The length of the key", key.length, length, length);
    System.arraycopy(key, 0, roundKeys, 0, length);
    for (int at = length; at < roundKeys.length; at += WORD) {
      boolean startsKey = at % length == 0;
      for (int i = 0; i < WORD; i++) {
        roundKeys[at + i] = roundKeys[at - WORD + (startsKey ? (i + 1) % WORD : i)];
      }
      if (at % BLOCK == 0) {
        substituteWord(at);
      }
      if (startsKey) {
        roundKeys[at] ^= (byte) (1 << (at / length - 1));
      }
      for (int i = at; i < at + WORD; i++) {
        roundKeys[i] ^= roundKeys[i - length];
      }
    }
  }

  /** The four bytes take lanes 0, 8, 16 and 24. */
  private void substituteWord(int at) {
    long word = Words.get(roundKeys, at - WORD);
    for (int b = 0; b < Byte.SIZE; b++) {
      state[b] = word >>> b;
    }
    AesSbox.apply(state, 0, shifted, 0);
    word &= ~0xffffffffL;
    for (int b = 0; b < Byte.SIZE; b++) {
      word |= (shifted[b] & 0x01010101) << b;
    }
    Words.put(roundKeys, at - WORD, word);
  }

  /** Every lane gets the same key. */
  private void sliceKeys(Scratch scratch) {
    for (int round = 0; round <= ROUNDS; round++) {
      long[] planes = scratch.longs(PLANES);
      for (int first = 0; first < PLANES; first += Long.SIZE) {
        long bits = Long.reverseBytes(Words.get(roundKeys, round * BLOCK + first / Byte.SIZE));
        for (int i = first + Long.SIZE - 1; i >= first; i--, bits <<= 1) {
          planes[i] = bits >> 63;
        }
      }
      slicedKeys[round] = planes;
    }
  }

  /** From a multiple of 64. */
  private void countFrom(long first) {
    for (int bit = 0; bit < PLANES; bit++) {
      long inAllLanes = bit < Long.SIZE ? -((first >>> bit) & 1) : 0;
      int plane = PLANES - Byte.SIZE * (bit / Byte.SIZE + 1) + bit % Byte.SIZE;
      state[plane] = bit < BITS_OF_LANE.length ? BITS_OF_LANE[bit] : inAllLanes;
    }
  }

  private void encrypt() {
    addRoundKey(0);
    for (int round = 1; round <= ROUNDS; round++) {
      for (int j = 0; j < BLOCK; j++) {
        AesSbox.apply(state, Byte.SIZE * (5 * j % BLOCK), shifted, Byte.SIZE * j); // and ShiftRows
      }
      if (round < ROUNDS) {
        for (int first = 0; first < PLANES; first += WORD * Byte.SIZE) {
          mixColumn(first);
        }
      } else {
        System.arraycopy(shifted, 0, state, 0, PLANES);
      }
      addRoundKey(round);
    }
  }

  /** Byte a of a column a, b, c, d becomes x·(a + b) + b + c + d, and the others likewise. */
  private void mixColumn(int a) {
    int b = a + Byte.SIZE;
    int c = b + Byte.SIZE;
    int d = c + Byte.SIZE;
    long abTop = shifted[b - 1] ^ shifted[c - 1];
    long bcTop = shifted[c - 1] ^ shifted[d - 1];
    long cdTop = shifted[d - 1] ^ shifted[d + 7];
    long ab = 0;
    long bc = 0;
    long cd = 0;
    for (int bit = 0; bit < Byte.SIZE; bit++) {
      long wraps = -((X_TO_THE_8 >> bit) & 1);
      long timesAb = ab ^ (abTop & wraps);
      long timesBc = bc ^ (bcTop & wraps);
      long timesCd = cd ^ (cdTop & wraps);
      long aBit = shifted[a + bit];
      long bBit = shifted[b + bit];
      long cBit = shifted[c + bit];
      long dBit = shifted[d + bit];
      ab = aBit ^ bBit;
      bc = bBit ^ cBit;
      cd = cBit ^ dBit;
      state[a + bit] = timesAb ^ bBit ^ cd;
      state[b + bit] = timesBc ^ aBit ^ cd;
      state[c + bit] = timesCd ^ dBit ^ ab;
      state[d + bit] = timesAb ^ timesBc ^ timesCd ^ cBit ^ ab;
    }
  }

  private void addRoundKey(int round) {
    long[] key = slicedKeys[round];
    for (int i = 0; i < PLANES; i++) {
      state[i] ^= key[i];
    }
  }

  /** Each half of the state is a square of bits. Its transpose holds a half of each block. */
  private void store(byte[] batch) {
    for (int level = 0; level < BITS_OF_LANE.length; level++) {
      int distance = 1 << level;
      for (int i = 0; i < PLANES; i = (i + distance + 1) & ~distance) {
        long exchanged = (state[i] ^ (state[i + distance] << distance)) & BITS_OF_LANE[level];
        state[i] ^= exchanged;
        state[i + distance] ^= exchanged >>> distance;
      }
    }
    for (int block = 0; block < Long.SIZE; block++) {
      Words.put(batch, block * BLOCK, Long.reverseBytes(state[block]));
      Words.put(batch, block * BLOCK + Long.BYTES, Long.reverseBytes(state[Long.SIZE + block]));
    }
  }
}
