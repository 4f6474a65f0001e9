package org.ntrujca.jmh;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.Ntru;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * A 16 MiB message through {@code NTRUStream}, its NTRU operation included, and through the JDK's
 * AES-256-GCM alone, from one array to another or from a source to a sink. The JDK's cipher takes
 * each piece of 64 KiB as a message, which needs no buffering and so is its fastest use.
 */
public class StreamBenchmark extends Timed {
  private static final int LENGTH = 16 << 20;
  private static final int PIECE = 64 << 10;
  private static final int TAG = 16;
  private static final int NONCE = 12;

  @Param({"encrypt", "decrypt"})
  public String direction;

  @Param("ees743ep1")
  public String set;

  private final ByteArrayOutputStream sink = new ByteArrayOutputStream();
  private final byte[] piece = new byte[PIECE + TAG];
  private int mode;
  private KeyPair keys;
  private Cipher ntru;
  private byte[] ntruInput;
  private SecretKey aesKey;
  private Cipher gcm;
  private byte[] gcmInput;
  private byte[] output;

  /** Encrypts by both ciphers, and then turns round if the direction asks for it. */
  @Setup
  public void load() throws GeneralSecurityException {
    mode = Cipher.ENCRYPT_MODE;
    keys = Ntru.generateKeyPair(new NamedParameterSpec(set));
    ntru = Ntru.cipher("NTRUStream");
    ntruInput = new byte[LENGTH];
    aesKey = new SecretKeySpec(new byte[32], "AES");
    gcm = Cipher.getInstance("AES/GCM/NoPadding", "SunJCE");
    gcmInput = ntruInput;
    new Random(1).nextBytes(ntruInput);
    output = new byte[LENGTH + PIECE];
    if (direction.equals("decrypt")) {
      ntruInput = Arrays.copyOf(output, atOnce());
      gcmInput = Arrays.copyOf(output, gcm());
      mode = Cipher.DECRYPT_MODE;
    } else if (!direction.equals("encrypt")) {
      throw new IllegalArgumentException("The direction is encrypt or decrypt, not " + direction);
    }
  }

  @Benchmark
  public int gcm() throws GeneralSecurityException {
    int written = 0;
    for (int at = 0; at < gcmInput.length; at += gcmPiece()) {
      startPiece(at / gcmPiece());
      written += gcm.doFinal(gcmInput, at, gcmPiece(), output, written);
    }
    return written;
  }

  @Benchmark
  public int atOnce() throws GeneralSecurityException {
    ntru.init(mode, key());
    return ntru.doFinal(ntruInput, 0, ntruInput.length, output);
  }

  @Benchmark
  public int inPieces() throws GeneralSecurityException {
    ntru.init(mode, key());
    int written = 0;
    for (int at = 0; at < ntruInput.length; at += PIECE) {
      written +=
          ntru.update(ntruInput, at, Math.min(PIECE, ntruInput.length - at), output, written);
    }
    return written + ntru.doFinal(output, written);
  }

  /** What {@link #facade} is compared with: it too reads a source and writes to a sink. */
  @Benchmark
  public int gcmPiped() throws GeneralSecurityException, IOException {
    InputStream source = new ByteArrayInputStream(gcmInput);
    sink.reset();
    for (int number = 0; source.readNBytes(piece, 0, gcmPiece()) > 0; number++) {
      startPiece(number);
      sink.write(output, 0, gcm.doFinal(piece, 0, gcmPiece(), output));
    }
    return sink.size();
  }

  @Benchmark
  public int facade() throws GeneralSecurityException, IOException {
    InputStream source = new ByteArrayInputStream(ntruInput);
    sink.reset();
    if (mode == Cipher.ENCRYPT_MODE) {
      Ntru.seal(keys.getPublic(), source, sink, null);
    } else {
      try (InputStream plaintext = Ntru.decrypting(keys.getPrivate(), source, null)) {
        plaintext.transferTo(sink);
      }
    }
    return sink.size();
  }

  private int gcmPiece() {
    return mode == Cipher.ENCRYPT_MODE ? PIECE : PIECE + TAG;
  }

  private void startPiece(int number) throws GeneralSecurityException {
    byte[] nonce = ByteBuffer.allocate(NONCE).putInt(number).array();
    gcm.init(mode, aesKey, new GCMParameterSpec(Byte.SIZE * TAG, nonce));
  }

  private Key key() {
    return mode == Cipher.ENCRYPT_MODE ? keys.getPublic() : keys.getPrivate();
  }
}
