package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.examples.keys.KeyFiles;
import org.ntrujca.spec.NtruParameterSpec;

class ChangingKeysTest {
  private final KeyPair old = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);
  private final KeyPair next = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);

  @Test
  void aNewKeyIsPublishedUnderItsFingerprint(@TempDir Path folder) throws Exception {
    Path keyFile = Files.writeString(folder.resolve("key.pem"), Ntru.pem(next.getPrivate()));

    assertThat(KeyFiles.publish(keyFile, folder.resolve("pub.pem")))
        .isEqualTo(HexFormat.of().formatHex(Ntru.fingerprint(next.getPublic())));
  }

  @Test
  void anOldMessageStillOpens() throws Exception {
    PrivateKey oldKey = old.getPrivate();
    PrivateKey newKey = next.getPrivate();
    byte[] aad = {7};
    byte[] sealed = Ntru.seal(old.getPublic(), new byte[] {1, 2}, aad);

    byte[] opened = Ntru.open(List.of(newKey, oldKey), sealed, aad);

    assertThat(opened).containsExactly(1, 2);
  }
}
