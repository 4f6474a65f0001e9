package org.ntrujca.ring;

/** Refuses a public size beyond which a method would return a wrong result. */
public final class Bounds {
  private Bounds() {}

  public static void require(String name, int value, int least, int most) {
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be from " + least + " to " + most);
    }
  }
}
