package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;

/** The standard's sampler: IGF-2 draws the positions, and their order fixes the signs. */
final class HashBlinding implements Blinding {
  private final SvesSet set;
  private final Conversions conversions;
  private final int candidates;
  private final HashStream stream;
  private final byte[] z;

  HashBlinding(SvesSet set, Conversions conversions, int candidates) {
    this.set = set;
    this.conversions = conversions;
    this.candidates = candidates;
    this.stream = new HashStream(set.hash(), (candidates * set.candidateBits() + 7) / 8);
    this.z = new byte[set.hash().length()];
  }

  @Override
  public int sample(Seed seed, SparsePolynomial polynomial) {
    seed.hash(z);
    int enough =
        conversions.drawPositions(
            stream.expand(z), candidates, set.candidateBits(), set.ring().n(), polynomial);
    Signs.positiveFirst(polynomial);
    return enough;
  }

  @Override
  public void wipe() {
    Wipe.all(z);
    stream.wipe();
  }
}
