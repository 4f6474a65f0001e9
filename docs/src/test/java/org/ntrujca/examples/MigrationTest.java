package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.bouncycastle.util.Arrays;
import org.junit.jupiter.api.Test;
import org.ntrujca.Ntru;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.support.Project;
import org.ntrujca.support.Vector;
import org.ntrujca.support.Vectors;

/** Runs the guide on keys and ciphertexts that the three libraries wrote. */
class MigrationTest {
  private final Migration migration = new Migration();

  MigrationTest() throws GeneralSecurityException {}

  @Test
  void fromBouncyCastle() throws Exception {
    for (Vector stored : Vectors.of("bc-legacy", "APR2011_743_FAST")) {
      migrate(migration.fromBouncyCastle(stored.bytes("sk")), stored);
    }
  }

  @Test
  void fromSfNtru() throws Exception {
    for (Vector stored : Vectors.of("sf-ntru", "APR2011_439_FAST")) {
      byte[] pair = Arrays.concatenate(stored.bytes("pk"), stored.bytes("sk"));
      migrate(migration.fromSfNtru(pair), stored);
    }
  }

  @Test
  void fromLibntruWithMessagesTooLongForOneBlock() throws Exception {
    List<Vector> records = Vectors.of("libntru", "ees1087ep2");
    assertThat(records).anyMatch(stored -> stored.bytes("msg").length > 106);
    for (Vector stored : records) {
      migrate(migration.fromLibntru(stored.bytes("sk"), stored.bytes("pk")), stored);
    }
  }

  @Test
  void theOldPublicKeyStillEncrypts() throws Exception {
    Vector stored = Vectors.of("bc-legacy", "APR2011_743_FAST").get(1);
    byte[] sent = migration.sendToOldLibrary(stored.bytes("pk"), stored.bytes("msg"));
    assertThat(Ntru.decrypt(migration.fromBouncyCastle(stored.bytes("sk")), sent))
        .isEqualTo(stored.bytes("msg"));
  }

  @Test
  void aKeyThatSfNtruMadeEncryptsOnlyByName() throws Exception {
    Vector stored = Vectors.of("sf-ntru", "APR2011_439_FAST").get(0);
    byte[] pair = Arrays.concatenate(stored.bytes("pk"), stored.bytes("sk"));
    NtruPrivateKey key = (NtruPrivateKey) migration.fromSfNtru(pair);
    byte[] message = {1, 2, 3};

    assertThat(Ntru.decrypt(key, Migration.sendToWeakKey(key.getPublicKey(), message)))
        .isEqualTo(message);
    assertThatThrownBy(() -> Ntru.encrypt(key.getPublicKey(), message))
        .isInstanceOf(InvalidKeyException.class);
  }

  @Test
  void theWrongNameGivesTheMessageThatTheGuideShows() throws Exception {
    byte[] key = Vectors.of("bc-legacy", "APR2011_439").get(0).bytes("sk");
    String guide = guide();
    assertThatThrownBy(() -> migration.fromBouncyCastle(key))
        .isInstanceOf(InvalidKeySpecException.class)
        .satisfies(refusal -> assertThat(guide).contains(refusal.getMessage()));
  }

  @Test
  void theGuideNamesEverySet() throws Exception {
    String guide = guide();
    List<String> names =
        NtruParameterSpec.values().stream()
            .map(NtruParameterSpec::getName)
            .filter(name -> name.matches("(libntru|bc|sf)-.*"))
            .toList();
    assertThat(names).hasSize(35);
    for (String name : names) {
      String[] parts = name.split("-", 2);
      assertThat(guide.lines())
          .anyMatch(row -> row.contains("| `" + parts[0] + "-` |") && row.contains(parts[1]));
    }
  }

  private void migrate(PrivateKey imported, Vector stored) throws Exception {
    PrivateKey oldKey = migration.storeAndLoad(imported);
    assertThat(migration.export(oldKey)).isEqualTo(stored.bytes("sk"));

    KeyPair newKeys = Migration.newKeys();
    byte[] message = stored.bytes("msg");
    byte[] stream = Migration.reencrypt(oldKey, stored.bytes("ct"), newKeys.getPublic());
    assertThat(Migration.read(newKeys.getPrivate(), stream)).isEqualTo(message);
    if (message.length <= NtruParameterSpec.EES743EP1.maxMessageLength()) {
      byte[] block = Migration.rewrap(oldKey, stored.bytes("ct"), newKeys.getPublic());
      assertThat(Ntru.decrypt(newKeys.getPrivate(), block)).isEqualTo(message);
    }
  }

  private static String guide() throws Exception {
    return Files.readString(Project.path("docs/migrating.md"));
  }
}
