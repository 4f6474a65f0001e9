package org.ntrujca.jmh.turns;

/** What a job returns if it has run a whole lap and timed it, as another process must. */
public record Lap(double microsPerCall) {
  /** Long beside the clock's resolution, and short beside a scheduler's time slice. */
  public static final int MICROS = 2000;
}
