package org.ntrujca.kat;

import java.util.ArrayList;
import java.util.List;
import org.ntrujca.ring.Ring;

/** Every ring in which a kernel must compute. */
public final class Rings {
  public static final List<Ring> ALL = all();

  private Rings() {}

  private static List<Ring> all() {
    List<Ring> rings = new ArrayList<>();
    for (int n :
        new int[] {
          401, 439, 443, 449, 541, 587, 593, 613, 659, 677, 743, 761, 887, 1087, 1171, 1499
        }) {
      rings.add(Ring.cyclic(n, 2048));
    }
    for (int n : new int[] {439, 743, 1087, 1171, 1499}) {
      rings.add(Ring.cyclic(n, 3));
    }
    int[][] draft = {
      {251, 197}, {347, 269}, {397, 307}, {491, 367}, {587, 439}, {787, 587},
      {251, 293}, {347, 541}, {397, 659}, {491, 967}, {587, 1229}, {787, 2027}
    };
    for (int[] row : draft) {
      rings.add(Ring.cyclic(row[0], row[1]));
    }
    int[][] streamlined = {
      {653, 4621}, {761, 4591}, {857, 5167}, {953, 6343}, {1013, 7177}, {1277, 7879}
    };
    for (int[] row : streamlined) {
      rings.add(Ring.trinomial(row[0], row[1]));
      rings.add(Ring.trinomial(row[0], 3));
    }
    int[][] iit = {
      {439, 6833},
      {457, 6037},
      {467, 3911},
      {463, 6529},
      {463, 6841},
      {479, 5689},
      {479, 6089},
      {491, 6287},
      {503, 2879},
      {523, 3331},
      {739, 9829}
    };
    for (int[] row : iit) {
      rings.add(Ring.trinomial(row[0], row[1]));
    }
    return List.copyOf(rings);
  }
}
