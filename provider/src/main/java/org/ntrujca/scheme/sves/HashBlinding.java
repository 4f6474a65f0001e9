package org.ntrujca.scheme.sves;

import org.ntrujca.kernel.Conversions;
import org.ntrujca.kernel.Generator;
import org.ntrujca.params.SvesSet;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Wipe;

/** The standard's sampler: IGF-2 draws the positions, and their order fixes the signs. */
final class HashBlinding implements Blinding {
  private final SvesSet set;
  private final int candidates;
  private final Generator generator;
  private final byte[] z;

  HashBlinding(SvesSet set, Conversions conversions, int candidates) {
    this.set = set;
    this.candidates = candidates;
    int length = (candidates * set.candidateBits() + 7) / 8;
    this.generator = conversions.newGenerator(set.hash(), Integer.BYTES, length);
    this.z = new byte[set.hash().length()];
  }

  @Override
  public int sample(Seed seed, SparsePolynomial polynomial) {
    seed.hash(z);
    int enough =
        generator.drawPositions(z, candidates, set.candidateBits(), set.ring().n(), polynomial);
    Signs.positiveFirst(polynomial);
    return enough;
  }

  @Override
  public void wipe() {
    Wipe.all(z);
  }
}
