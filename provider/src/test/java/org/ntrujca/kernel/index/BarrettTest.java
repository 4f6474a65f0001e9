package org.ntrujca.kernel.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class BarrettTest {
  @Test
  void reducesEveryLaneValueModuloEveryPrimeFrom131To16381() {
    short[] lanes = new short[1 << 16];
    short[] expected = new short[lanes.length];
    short[] scratch = new short[lanes.length];
    for (int q = 131; q < 1 << 14; q = BigInteger.valueOf(q).nextProbablePrime().intValueExact()) {
      for (int i = 0; i < lanes.length; i++) {
        lanes[i] = (short) i;
        expected[i] = (short) Math.floorMod(lanes[i], q);
      }
      new Barrett(q).reduce(lanes, scratch);
      assertArrayEquals(expected, lanes, "q = " + q);
    }
  }
}
