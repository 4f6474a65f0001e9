package org.ntrujca.scheme.sntrup;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import org.ntrujca.ring.Masks;

/** What the KEMs do to whole arrays, in constant time. */
final class Secrets {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Secrets() {}

  /** A mask: true if two arrays of one length, at least 8, are equal. */
  static int equal(byte[] a, byte[] b) {
    int last = a.length - Long.BYTES;
    long difference = (long) WORDS.get(a, last) ^ (long) WORDS.get(b, last);
    for (int i = 0; i < last; i += Long.BYTES) {
      difference |= (long) WORDS.get(a, i) ^ (long) WORDS.get(b, i);
    }
    return Masks.isZero((int) (difference | difference >>> Integer.SIZE));
  }

  /** Overwrites the target with the fallback unless the mask is true. */
  static void keepOrReplace(int keep, byte[] target, byte[] fallback) {
    for (int i = 0; i < target.length; i++) {
      target[i] = (byte) Masks.select(keep, target[i], fallback[i]);
    }
  }
}
