package org.ntrujca.family.ntrukem;

import org.ntrujca.scheme.Workspace;

/** Where HPS and HRSS differ. A check returns a mask. */
sealed interface Variant permits Hps, Hrss {
  /** The random bytes that g takes, and m too. */
  int randomLength(int n);

  short[] drawF(Sampler sampler);

  short[] drawG(Sampler sampler);

  short[] drawM(Sampler sampler);

  /** Whether {@link #drawF} and {@link #drawG} could have given these ternary polynomials. */
  int areKeys(short[] f, short[] g);

  /** Whether {@link #drawM} could have given this one. */
  int isMessage(short[] m);

  /** The element that stands for g in the key equation h·f = 3·spread(g). It is 0 at x = 1. */
  short[] spread(short[] g, Workspace work);

  /** The element g whose spread this is, if there is any. */
  short[] gather(short[] spread, Workspace work);

  /** Small numbers that are m modulo 3 and Φ, and whose sum is 0. */
  short[] lift(short[] m, Workspace work);
}
