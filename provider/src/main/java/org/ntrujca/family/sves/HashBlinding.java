package org.ntrujca.family.sves;

import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** The standard's sampler: IGF-2 draws the positions, and their order fixes the signs. */
public record HashBlinding(SvesSet set) implements Blinding {
  @Override
  public SparsePolynomial draw(Seed seed, Workspace work) {
    SparsePolynomial r = work.sparse(set.weights());
    work.require(fill(r, seed, set.candidates(), work));
    return r;
  }

  /** Returns a mask: false if so many candidates were not enough. */
  int fill(SparsePolynomial polynomial, Seed seed, int candidates, Workspace work) {
    int width = set.candidateBits();
    byte[] stream = seed.hashAndExpand((candidates * width + 7) / 8, Integer.BYTES);
    int enough =
        work.conversions().drawPositions(stream, candidates, width, set.ring().n(), polynomial);
    Signs.positiveFirst(polynomial);
    return enough;
  }
}
