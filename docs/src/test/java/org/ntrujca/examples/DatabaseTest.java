package org.ntrujca.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.SecretKey;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ntrujca.Ntru;
import org.ntrujca.examples.database.DataKeys;
import org.ntrujca.examples.database.EncryptedColumn;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.spec.NtruParameterSpec;

/** The recipe, on an H2 database in a file, with no provider installed. */
class DatabaseTest {
  private final NtruPrivateKey oldKey = newKey(NtruParameterSpec.EES743EP1);
  private final NtruPrivateKey newKey = newKey(NtruParameterSpec.SNTRUP761);

  @TempDir Path folder;
  private Connection db;

  @BeforeEach
  void admitAPatient() throws Exception {
    Path keyFile = Files.writeString(folder.resolve("key.pem"), Ntru.pem(oldKey));
    reconnect();
    try (Statement create = db.createStatement()) {
      create.execute("CREATE TABLE patients (id BIGINT PRIMARY KEY, diagnosis VARBINARY)");
    }

    NtruPrivateKey key = Ntru.privateKey(Files.readAllBytes(keyFile));
    new DataKeys(db).create("patients", key.getPublicKey()); // once

    SecretKey dataKey = new DataKeys(db).load("patients", List.of(key)); // at each start
    EncryptedColumn diagnosis = new EncryptedColumn(dataKey, "patients.diagnosis");
    try (PreparedStatement insert = db.prepareStatement("INSERT INTO patients VALUES (?, ?)")) {
      insert.setLong(1, 17);
      insert.setBytes(2, diagnosis.encrypt(17, "influenza"));
      insert.executeUpdate();
    }
  }

  @AfterEach
  void disconnect() throws SQLException {
    db.close();
  }

  @Test
  void theFileHoldsNoPlaintextAndOpensAfterARestart() throws Exception {
    db.close();
    assertThat(HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("clinic.mv.db"))))
        .doesNotContain("696e666c75656e7a61"); // influenza
    reconnect();

    assertThat(column(oldKey, "patients.diagnosis").decrypt(17, field())).isEqualTo("influenza");
    assertThat(field()).hasSize("influenza".length() + 28);
  }

  @Test
  void aRotationRewritesNoFieldAndRetiresTheOldKey() throws Exception {
    byte[] before = field();

    new DataKeys(db).rotate("patients", List.of(oldKey, newKey), newKey.getPublicKey());

    reconnect();
    assertThat(field()).isEqualTo(before);
    assertThat(column(newKey, "patients.diagnosis").decrypt(17, field())).isEqualTo("influenza");
    assertThatThrownBy(() -> column(oldKey, "patients.diagnosis"))
        .isInstanceOf(InvalidKeyException.class)
        .hasMessageEndingWith(HexFormat.of().formatHex(Ntru.fingerprint(newKey.getPublicKey())));
  }

  @Test
  void aFieldDoesNotOpenInAnotherRowOrColumnOrCutShort() throws Exception {
    EncryptedColumn diagnosis = column(oldKey, "patients.diagnosis");
    EncryptedColumn notes = column(oldKey, "patients.notes");

    assertThatThrownBy(() -> diagnosis.decrypt(18, field()))
        .isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> notes.decrypt(17, field())).isInstanceOf(AEADBadTagException.class);
    assertThatThrownBy(() -> diagnosis.decrypt(17, new byte[20]))
        .isInstanceOf(AEADBadTagException.class);
  }

  @Test
  void aSecondDataKeyCannotReplaceTheFirst() throws Exception {
    assertThatThrownBy(() -> new DataKeys(db).create("patients", newKey.getPublicKey()))
        .isInstanceOf(SQLException.class);
    assertThat(column(oldKey, "patients.diagnosis").decrypt(17, field())).isEqualTo("influenza");
  }

  private void reconnect() throws SQLException {
    if (db != null) {
      db.close();
    }
    db = DriverManager.getConnection("jdbc:h2:" + folder.resolve("clinic"));
  }

  private EncryptedColumn column(NtruPrivateKey key, String name) throws Exception {
    return new EncryptedColumn(new DataKeys(db).load("patients", List.of(key)), name);
  }

  private byte[] field() throws SQLException {
    try (Statement select = db.createStatement();
        ResultSet row = select.executeQuery("SELECT diagnosis FROM patients WHERE id = 17")) {
      assertThat(row.next()).isTrue();
      return row.getBytes(1);
    }
  }

  private static NtruPrivateKey newKey(NtruParameterSpec set) {
    return (NtruPrivateKey) Ntru.generateKeyPair(set).getPrivate();
  }
}
