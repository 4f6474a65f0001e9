package org.ntrujca.scheme.draft;

import java.security.MessageDigest;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.Hash;
import org.ntrujca.ring.Masks;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.HashStream;
import org.ntrujca.scheme.sves.Mask;

/** The paper's H: N bits of MGF1, seeded with R modulo 2. */
final class BitMask implements Mask {
  private final Hash hash;
  private final MessageDigest digest;
  private final byte[] z;
  private final byte[] stream;

  BitMask(DraftSet set) {
    hash = set.hash();
    digest = hash.newDigest();
    z = new byte[set.maskBytes()];
    stream = new byte[set.maskBytes()];
  }

  /** Modulo 2, the sign makes no difference. */
  @Override
  public int apply(short[] blinding, int sign, short[] m) {
    Octets.writeBits(blinding, z);
    Mgf1.fill(hash, this::hashZ, stream);
    Octets.addBits(stream, m);
    return Masks.TRUE;
  }

  @Override
  public void wipe() {
    Wipe.all(z);
    Wipe.all(stream);
  }

  private void hashZ(byte[] suffix, byte[] output) {
    digest.update(z);
    digest.update(suffix);
    HashStream.finish(digest, output, 0);
  }
}
