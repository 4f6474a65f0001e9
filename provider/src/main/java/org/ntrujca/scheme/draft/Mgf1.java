package org.ntrujca.scheme.draft;

import java.nio.ByteBuffer;
import org.ntrujca.params.Hash;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.sves.Seed;

/** MGF1 of PKCS #1: H(Z || 0) || H(Z || 1) || ... Unlike in EESS #1, Z is not hashed first. */
final class Mgf1 {
  private Mgf1() {}

  static void fill(Hash hash, Seed z, byte[] stream) {
    ByteBuffer counter = ByteBuffer.allocate(Integer.BYTES);
    byte[] block = new byte[hash.length()];
    for (int i = 0, at = 0; at < stream.length; i++, at += block.length) {
      z.hash(counter.putInt(0, i).array(), block);
      System.arraycopy(block, 0, stream, at, Math.min(block.length, stream.length - at));
    }
    Wipe.all(block);
  }
}
