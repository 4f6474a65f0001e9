package org.ntrujca.examples.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.PublicKey;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.Ntru;
import org.ntrujca.interfaces.NtruPrivateKey;

/** AES keys in a table, each sealed to an NTRU key. */
public final class DataKeys {
  private final Connection db;

  public DataKeys(Connection db) throws SQLException {
    this.db = db;
    try (Statement create = db.createStatement()) {
      create.execute(
          """
          CREATE TABLE IF NOT EXISTS data_keys (
            purpose VARCHAR(64) PRIMARY KEY, sealed_to CHAR(64) NOT NULL, sealed VARBINARY NOT NULL)
          """);
    }
  }

  /** Fails if the purpose has a key already, so that none is ever lost. */
  public SecretKey create(String purpose, PublicKey recipient)
      throws SQLException, GeneralSecurityException {
    KeyGenerator aes = KeyGenerator.getInstance("AES");
    aes.init(256);
    SecretKey dataKey = aes.generateKey();
    store(
        "INSERT INTO data_keys (sealed_to, sealed, purpose) VALUES (?, ?, ?)",
        purpose,
        dataKey,
        recipient);
    return dataKey;
  }

  public SecretKey load(String purpose, List<NtruPrivateKey> keys)
      throws SQLException, GeneralSecurityException {
    try (PreparedStatement select =
        db.prepareStatement("SELECT sealed_to, sealed FROM data_keys WHERE purpose = ?")) {
      select.setString(1, purpose);
      try (ResultSet row = select.executeQuery()) {
        if (!row.next()) {
          throw new SQLException("There is no data key for " + purpose);
        }
        String name = row.getString("sealed_to");
        NtruPrivateKey key =
            keys.stream()
                .filter(candidate -> nameOf(candidate.getPublicKey()).equals(name))
                .findFirst()
                .orElseThrow(() -> new InvalidKeyException("This needs the key " + name));
        byte[] dataKey = Ntru.open(key, row.getBytes("sealed"), purpose.getBytes(UTF_8));
        return new SecretKeySpec(dataKey, "AES");
      }
    }
  }

  /** One statement changes the row, so the data key is sealed to one key or the other. */
  public void rotate(String purpose, List<NtruPrivateKey> keys, PublicKey next)
      throws SQLException, GeneralSecurityException {
    SecretKey dataKey = load(purpose, keys);
    store(
        "UPDATE data_keys SET sealed_to = ?, sealed = ? WHERE purpose = ?", purpose, dataKey, next);
  }

  private void store(String sql, String purpose, SecretKey dataKey, PublicKey recipient)
      throws SQLException, GeneralSecurityException {
    try (PreparedStatement write = db.prepareStatement(sql)) {
      write.setString(1, nameOf(recipient));
      write.setBytes(2, Ntru.seal(recipient, dataKey.getEncoded(), purpose.getBytes(UTF_8)));
      write.setString(3, purpose);
      write.executeUpdate();
    }
  }

  private static String nameOf(PublicKey key) {
    return HexFormat.of().formatHex(Ntru.fingerprint(key));
  }
}
