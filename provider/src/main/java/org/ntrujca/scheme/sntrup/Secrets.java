package org.ntrujca.scheme.sntrup;

import java.util.Arrays;
import org.ntrujca.ring.Masks;

/** What the KEMs do to whole arrays, in constant time. */
final class Secrets {
  private Secrets() {}

  /** A mask: true if two arrays of one length are equal. */
  static int equal(byte[] a, byte[] b) {
    int difference = 0;
    for (int i = 0; i < a.length; i++) {
      difference |= a[i] ^ b[i];
    }
    return Masks.isZero(difference);
  }

  /** Overwrites the target with the fallback unless the mask is true. */
  static void keepOrReplace(int keep, byte[] target, byte[] fallback) {
    for (int i = 0; i < target.length; i++) {
      target[i] = (byte) Masks.select(keep, target[i], fallback[i]);
    }
  }

  static void wipe(byte[]... arrays) {
    for (byte[] array : arrays) {
      Arrays.fill(array, (byte) 0);
    }
  }

  static void wipe(short[]... arrays) {
    for (short[] array : arrays) {
      Arrays.fill(array, (short) 0);
    }
  }
}
