package org.ntrujca.jmh.prime;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.NamedParameterSpec;
import java.util.concurrent.TimeUnit;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.pqc.jcajce.spec.SNTRUPrimeParameterSpec;
import org.ntrujca.NtruProvider;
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
 * Streamlined NTRU Prime through the JCA, ours and Bouncy Castle's, by the same calls: a loaded
 * key, the platform's default {@code SecureRandom}, and no further key derivation.
 */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class KemBenchmark {
  static final String BOUNCY_CASTLE = "bc";

  /** More than a branch predictor can learn. */
  private static final int CIPHERTEXTS = 64;

  /** One of our kernels, or Bouncy Castle. */
  @Param({"avx2", "java", BOUNCY_CASTLE})
  public String library;

  @Param("sntrup761")
  public String set;

  private KeyPairGenerator generator;
  private KEM.Encapsulator encapsulator;
  private KEM.Decapsulator decapsulator;
  private final byte[][] ciphertexts = new byte[CIPHERTEXTS][];
  private int turn;

  @Setup
  public void load() throws GeneralSecurityException {
    boolean ours = !library.equals(BOUNCY_CASTLE);
    Provider provider =
        ours
            ? new NtruProvider().configure("multiplier=" + library)
            : new BouncyCastlePQCProvider();
    String algorithm = ours ? "SNTRUP" : "SNTRUPrime";
    generator = KeyPairGenerator.getInstance(algorithm, provider);
    generator.initialize(
        ours ? new NamedParameterSpec(set) : SNTRUPrimeParameterSpec.fromName(set));

    KeyPair keys = generator.generateKeyPair();
    KEM kem = KEM.getInstance(algorithm, provider);
    encapsulator = kem.newEncapsulator(keys.getPublic());
    decapsulator = kem.newDecapsulator(keys.getPrivate());
    for (int i = 0; i < CIPHERTEXTS; i++) {
      KEM.Encapsulated sent = encapsulator.encapsulate();
      ciphertexts[i] = sent.encapsulation();
      if (!decapsulator.decapsulate(ciphertexts[i]).equals(sent.key())) {
        throw new IllegalStateException(library + " does not recover its own secret");
      }
    }
  }

  @Benchmark
  public KeyPair keygen() {
    return generator.generateKeyPair();
  }

  @Benchmark
  public KEM.Encapsulated encapsulate() {
    return encapsulator.encapsulate();
  }

  @Benchmark
  public SecretKey decapsulate() throws GeneralSecurityException {
    turn = (turn + 1) % CIPHERTEXTS;
    return decapsulator.decapsulate(ciphertexts[turn]);
  }
}
