package org.ntrujca.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import org.junit.jupiter.api.Test;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Ring;

class WorkspaceTest {
  @Test
  void aDigestServesUntilAnotherIsNeededOrTheWorkEndsAndIsThenErased() {
    MessageDigest sha256;
    MessageDigest sha512;
    try (var work =
        new Workspace(Ring.cyclic(743, 2048), PortableKernel.INSTANCE.ownMultiplier())) {
      sha256 = work.digest(Hash.SHA256);
      sha256.update((byte) 1);
      assertThat(work.digest(Hash.SHA256)).isSameAs(sha256);

      sha512 = work.digest(Hash.SHA512);
      sha512.update((byte) 1);
    }

    assertThat(sha256.digest()).isEqualTo(Hash.SHA256.newDigest().digest());
    assertThat(sha512.digest()).isEqualTo(Hash.SHA512.newDigest().digest());
  }
}
