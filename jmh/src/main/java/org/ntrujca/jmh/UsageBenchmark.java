package org.ntrujca.jmh;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.concurrent.TimeUnit;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.jmh.contender.Contender;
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
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;

/** The ways in which applications stray from one warm {@code Cipher} on one thread. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Thread)
public class UsageBenchmark {
  /** What all threads share. */
  @State(Scope.Benchmark)
  public static class Server {
    @Param({"avx2", "java"})
    public String multiplier;

    @Param("ees743ep1")
    public String set;

    Provider provider;
    KeyPair keys;

    @Setup
    public void start() {
      provider = new NtruProvider().configure("multiplier=" + multiplier);
      keys = Ntru.generateKeyPair(new NamedParameterSpec(set));
    }
  }

  private final byte[] message = new byte[Contender.MESSAGE_LENGTH];
  private Provider provider;
  private KeyPair keys;
  private KeyFactory factory;
  private Cipher encryptor;
  private Cipher decryptor;
  private byte[] encodedKey;
  private byte[] ciphertext;

  @Setup
  public void load(Server server) throws GeneralSecurityException {
    provider = server.provider;
    keys = server.keys;
    factory = KeyFactory.getInstance("NTRUSVES", provider);
    encryptor = Cipher.getInstance("NTRUSVES", provider);
    encryptor.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    decryptor = Cipher.getInstance("NTRUSVES", provider);
    decryptor.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    encodedKey = keys.getPublic().getEncoded();
    ciphertext = encryptor.doFinal(message);
  }

  @Benchmark
  public byte[] encrypt() throws GeneralSecurityException {
    return encryptor.doFinal(message);
  }

  @Benchmark
  public byte[] decrypt() throws GeneralSecurityException {
    return decryptor.doFinal(ciphertext);
  }

  /** From a SubjectPublicKeyInfo to a ciphertext, as for a key that is used once. */
  @Benchmark
  public byte[] decodeAndEncrypt() throws GeneralSecurityException {
    PublicKey key = factory.generatePublic(new X509EncodedKeySpec(encodedKey));
    encryptor.init(Cipher.ENCRYPT_MODE, key);
    return encryptor.doFinal(message);
  }

  @Benchmark
  public byte[] encryptWithNewCipher() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return cipher.doFinal(message);
  }

  @Benchmark
  public byte[] decryptWithNewCipher() throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return cipher.doFinal(ciphertext);
  }

  @Benchmark
  @Threads(2)
  public byte[] encryptOnTwoThreads() throws GeneralSecurityException {
    return encrypt();
  }

  @Benchmark
  @Threads(2)
  public byte[] decryptOnTwoThreads() throws GeneralSecurityException {
    return decrypt();
  }
}
