package org.ntrujca.scheme.sves;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;
import org.ntrujca.params.Hash;

class HashStreamTest {
  @Test
  void givesTheSameStreamAfterRenewingItsDigest() {
    HashStream stream = new HashStream(Hash.SHA256, 100);
    byte[] seed = {1, 2, 3};
    byte[] first = stream.hashAndExpand(seed).clone();
    for (int use = 0; use < 10_000; use++) {
      assertArrayEquals(first, stream.hashAndExpand(seed));
    }
  }
}
