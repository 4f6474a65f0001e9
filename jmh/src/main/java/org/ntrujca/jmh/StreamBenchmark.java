package org.ntrujca.jmh;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.spec.NamedParameterSpec;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import org.ntrujca.Ntru;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A 16 MiB message through {@code NTRUStream}, its NTRU operation included, and through the JDK's
 * AES-256-GCM alone, from one array to another. The JDK's cipher takes each piece of 64 KiB as a
 * message, which needs no buffering and so is its fastest use.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class StreamBenchmark {
  public static final int LENGTH = 16 << 20;

  private static final int PIECE = 64 << 10;
  private static final int TAG = 16;
  private static final int NONCE = 12;
  private static final byte[] NO_AAD = {};

  @Param("ees743ep1")
  public String set;

  private final byte[] message = new byte[LENGTH];
  private KeyPair keys;
  private Cipher ntru;
  private byte[] stream;
  private SecretKey aesKey;
  private Cipher gcm;
  private byte[] gcmPieces;
  private byte[] output;

  @Setup
  public void prepare() throws GeneralSecurityException {
    new Random(1).nextBytes(message);
    keys = Ntru.generateKeyPair(new NamedParameterSpec(set));
    ntru = Ntru.cipher("NTRUStream");
    ntru.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    stream = ntru.doFinal(message);
    output = new byte[stream.length];

    KeyGenerator aes = KeyGenerator.getInstance("AES");
    aes.init(256);
    aesKey = aes.generateKey();
    gcm = Cipher.getInstance("AES/GCM/NoPadding", "SunJCE");
    gcmPieces = new byte[LENGTH / PIECE * (PIECE + TAG)];
    gcm(Cipher.ENCRYPT_MODE, message, PIECE, gcmPieces);
  }

  @Benchmark
  public int encryptWithGcm() throws GeneralSecurityException {
    return gcm(Cipher.ENCRYPT_MODE, message, PIECE, output);
  }

  @Benchmark
  public int decryptWithGcm() throws GeneralSecurityException {
    return gcm(Cipher.DECRYPT_MODE, gcmPieces, PIECE + TAG, output);
  }

  @Benchmark
  public int encryptAtOnce() throws GeneralSecurityException {
    ntru.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return ntru.doFinal(message, 0, message.length, output);
  }

  @Benchmark
  public int decryptAtOnce() throws GeneralSecurityException {
    ntru.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return ntru.doFinal(stream, 0, stream.length, output);
  }

  @Benchmark
  public int encryptInPieces() throws GeneralSecurityException {
    ntru.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return inPieces(message);
  }

  @Benchmark
  public int decryptInPieces() throws GeneralSecurityException {
    ntru.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return inPieces(stream);
  }

  @Benchmark
  public int encryptWithFacade() throws GeneralSecurityException, IOException {
    ByteBuffer sink = ByteBuffer.wrap(output);
    Ntru.seal(keys.getPublic(), out -> out.write(message), into(sink), NO_AAD);
    return sink.position();
  }

  @Benchmark
  public int decryptWithFacade() throws GeneralSecurityException, IOException {
    InputStream source = new ByteArrayInputStream(stream);
    try (InputStream in = Ntru.decrypting(keys.getPrivate(), source, NO_AAD)) {
      return in.readNBytes(output, 0, output.length);
    }
  }

  private int gcm(int mode, byte[] in, int piece, byte[] out) throws GeneralSecurityException {
    int written = 0;
    for (int at = 0; at < in.length; at += piece) {
      byte[] nonce = ByteBuffer.allocate(NONCE).putInt(at / piece).array();
      gcm.init(mode, aesKey, new GCMParameterSpec(Byte.SIZE * TAG, nonce));
      written += gcm.doFinal(in, at, piece, out, written);
    }
    return written;
  }

  private int inPieces(byte[] in) throws GeneralSecurityException {
    int written = 0;
    for (int at = 0; at < in.length; at += PIECE) {
      written += ntru.update(in, at, Math.min(PIECE, in.length - at), output, written);
    }
    return written + ntru.doFinal(output, written);
  }

  private static OutputStream into(ByteBuffer buffer) {
    return new OutputStream() {
      @Override
      public void write(int b) {
        buffer.put((byte) b);
      }

      @Override
      public void write(byte[] bytes, int offset, int length) {
        buffer.put(bytes, offset, length);
      }
    };
  }
}
