package org.ntrujca.kernel.portable.hash;

import static java.lang.Integer.rotateLeft;

import org.ntrujca.kernel.Scratch;

/** FIPS 180-4, section 6.1. */
final class Sha1 extends Compression {
  /** A sixth word of zero makes the state whole longs. */
  private static final int[] INITIAL_STATE = {
    0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0, 0
  };

  private static final int ROUNDS = 80;

  private final int[] state;
  private final int[] w;

  private Sha1(Scratch scratch) {
    state = scratch.ints(INITIAL_STATE.length);
    w = scratch.ints(ROUNDS);
    restart();
  }

  static Compression start(Scratch scratch) {
    return new Sha1(scratch);
  }

  @Override
  int blockWords() {
    return 8;
  }

  @Override
  void restart() {
    System.arraycopy(INITIAL_STATE, 0, state, 0, INITIAL_STATE.length);
  }

  @Override
  void compress(long[] message, int from) {
    split(message, from, w);
    for (int t = 16; t < ROUNDS; t++) {
      w[t] = rotateLeft(w[t - 3] ^ w[t - 8] ^ w[t - 14] ^ w[t - 16], 1);
    }
    runRounds();
  }

  private void runRounds() {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    int e = state[4];
    for (int t = 0; t < ROUNDS; t++) {
      int next = e + w[t] + mix(t, b, c, d) + rotateLeft(a, 5);
      e = d;
      d = c;
      c = rotateLeft(b, 30);
      b = a;
      a = next;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    state[4] += e;
  }

  /** The function of round t plus its constant: 2^30 times the square root of 2, 3, 5 or 10. */
  private static int mix(int t, int b, int c, int d) {
    if (t < 20) {
      return (d ^ (b & (c ^ d))) + 0x5a827999;
    } else if (t < 40) {
      return (b ^ c ^ d) + 0x6ed9eba1;
    } else if (t < 60) {
      return ((b & c) | (d & (b | c))) + 0x8f1bbcdc;
    }
    return (b ^ c ^ d) + 0xca62c1d6;
  }

  @Override
  long digestWord(int i) {
    return join(state[2 * i], state[2 * i + 1]);
  }
}
