package org.ntrujca.scheme;

import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * The random bytes of one operation: the AES-256 counter stream under a key drawn from the caller's
 * {@code SecureRandom}, which would itself take longer over 3 KB than the whole operation does.
 */
public final class SeedExpander implements ByteSource, AutoCloseable {
  private static final int SEED_LENGTH = 32;
  private static final IvParameterSpec FIRST_COUNTER = new IvParameterSpec(new byte[16]);
  private static final SecretKeySpec BLANK_KEY = new SecretKeySpec(new byte[SEED_LENGTH], "AES");
  private static final byte[] ZEROS = new byte[4096];

  /** A wiped cipher that the next operation may take, since finding a new one is slow. */
  private static final AtomicReference<Cipher> SPARE = new AtomicReference<>();

  private final Cipher aes;

  /** Draws the seed, with one request. */
  public SeedExpander(SecureRandom random) {
    byte[] seed = new byte[SEED_LENGTH];
    try {
      random.nextBytes(seed);
      Cipher spare = SPARE.getAndSet(null);
      aes = spare != null ? spare : Cipher.getInstance("AES/CTR/NoPadding");
      aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(seed, "AES"), FIRST_COUNTER, random);
    } catch (GeneralSecurityException e) {
      throw unavailable(e);
    } finally {
      Arrays.fill(seed, (byte) 0);
    }
  }

  @Override
  public void nextBytes(byte[] bytes) {
    try {
      for (int done = 0; done < bytes.length; done += ZEROS.length) {
        aes.update(ZEROS, 0, Math.min(ZEROS.length, bytes.length - done), bytes, done);
      }
    } catch (GeneralSecurityException e) {
      throw unavailable(e);
    }
  }

  /** Replaces the key, which is the only way to make the JDK wipe it. */
  @Override
  public void close() {
    try {
      aes.init(Cipher.ENCRYPT_MODE, BLANK_KEY, FIRST_COUNTER);
    } catch (GeneralSecurityException e) {
      throw unavailable(e);
    }
    SPARE.set(aes);
  }

  private static ProviderException unavailable(GeneralSecurityException cause) {
    return new ProviderException("AES-256 in counter mode is not available", cause);
  }
}
