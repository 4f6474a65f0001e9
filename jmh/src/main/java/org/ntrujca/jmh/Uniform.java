package org.ntrujca.jmh;

import java.util.Random;
import org.ntrujca.ring.Ring;

/** Uniformly random inputs. */
public final class Uniform {
  private Uniform() {}

  public static short[] element(Ring ring, Random random) {
    short[] element = ring.zero();
    for (int i = 0; i < element.length; i++) {
      element[i] = (short) random.nextInt(ring.q());
    }
    return element;
  }

  public static byte[] bytes(int length, Random random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
