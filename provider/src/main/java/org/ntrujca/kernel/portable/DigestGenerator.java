package org.ntrujca.kernel.portable;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Generator;
import org.ntrujca.ring.SparsePolynomial;

/** Feeds any kernel's conversions from the JDK's hash. */
public final class DigestGenerator implements Generator {
  private final Conversions conversions;
  private final HashStream stream;

  public DigestGenerator(Conversions conversions, HashStream stream) {
    this.conversions = conversions;
    this.stream = stream;
  }

  @Override
  public int drawPositions(
      byte[] z, int candidates, int width, int n, SparsePolynomial polynomial) {
    try {
      return conversions.drawPositions(stream.expand(z), candidates, width, n, polynomial);
    } finally {
      stream.wipe();
    }
  }

  @Override
  public int addMask(byte[] seed, int count, int sign, short[] trits) {
    try {
      return conversions.addMask(stream.hashAndExpand(seed), count, sign, trits);
    } finally {
      stream.wipe();
    }
  }
}
