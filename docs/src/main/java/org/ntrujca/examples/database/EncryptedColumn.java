package org.ntrujca.examples.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;

/** Encrypts the fields of one column, such as "patients.diagnosis". Threads may share it. */
public final class EncryptedColumn {
  private static final int NONCE_LENGTH = 12;
  private static final int TAG_LENGTH = 16;
  private static final SecureRandom RANDOM = new SecureRandom();

  private final SecretKey dataKey;
  private final String name;

  public EncryptedColumn(SecretKey dataKey, String name) {
    this.dataKey = dataKey;
    this.name = name;
  }

  /** The nonce, the ciphertext and its tag. */
  public byte[] encrypt(long row, String value) throws GeneralSecurityException {
    byte[] nonce = new byte[NONCE_LENGTH];
    RANDOM.nextBytes(nonce);
    byte[] sealed = cipher(Cipher.ENCRYPT_MODE, nonce, row).doFinal(value.getBytes(UTF_8));
    return ByteBuffer.allocate(NONCE_LENGTH + sealed.length).put(nonce).put(sealed).array();
  }

  public String decrypt(long row, byte[] field) throws GeneralSecurityException {
    if (field.length < NONCE_LENGTH + TAG_LENGTH) {
      throw new AEADBadTagException("The field is cut short");
    }
    Cipher cipher = cipher(Cipher.DECRYPT_MODE, Arrays.copyOf(field, NONCE_LENGTH), row);
    return new String(cipher.doFinal(field, NONCE_LENGTH, field.length - NONCE_LENGTH), UTF_8);
  }

  private Cipher cipher(int mode, byte[] nonce, long row) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, dataKey, new GCMParameterSpec(Byte.SIZE * TAG_LENGTH, nonce));
    cipher.updateAAD((row + " " + name).getBytes(UTF_8));
    return cipher;
  }
}
