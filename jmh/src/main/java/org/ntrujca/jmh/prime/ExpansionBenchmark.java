package org.ntrujca.jmh.prime;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.scheme.Backend;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Ways to come by the 3044 random bytes of an sntrup761 encapsulation, each from a new seed. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class ExpansionBenchmark {
  private final SecureRandom random = new SecureRandom();
  private final byte[] seed = new byte[Kernel.STREAM_KEY_LENGTH];
  private final byte[] stream = new byte[Integer.BYTES * 761];
  private final byte[] zeros = new byte[stream.length];

  @Benchmark
  public byte[] secureRandomAlone() {
    random.nextBytes(stream);
    return stream;
  }

  @Benchmark
  public byte[] nativeChaCha20() {
    return expandWith(Backend.AVX2.kernel());
  }

  @Benchmark
  public byte[] javaChaCha20() {
    return expandWith(Backend.JAVA.kernel());
  }

  @Benchmark
  public byte[] jdkAesCtr() throws GeneralSecurityException {
    random.nextBytes(seed);
    Cipher aes = Cipher.getInstance("AES/CTR/NoPadding");
    aes.init(
        Cipher.ENCRYPT_MODE, new SecretKeySpec(seed, "AES"), new IvParameterSpec(zeros, 0, 16));
    aes.doFinal(zeros, 0, zeros.length, stream);
    return stream;
  }

  private byte[] expandWith(Kernel kernel) {
    random.nextBytes(seed);
    kernel.keyStream(seed, 0, stream);
    return stream;
  }
}
