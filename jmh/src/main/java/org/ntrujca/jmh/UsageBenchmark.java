package org.ntrujca.jmh;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.PublicKey;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.jmh.contender.Contender;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The ways in which applications stray from one warm {@code Cipher} on one thread. */
public class UsageBenchmark extends Timed {
  /** Static, so that under JMH's {@code -t} the threads share one key. */
  private static final Map<String, KeyPair> KEYS = new ConcurrentHashMap<>();

  @Param({"avx2", "java"})
  public String kernel;

  @Param("ees743ep1")
  public String set;

  private final byte[] message = new byte[Contender.MESSAGE_LENGTH];
  private Provider provider;
  private KeyPair keys;
  private KeyFactory factory;
  private Cipher encryptor;
  private Cipher decryptor;
  private byte[] encodedKey;
  private byte[] ciphertext;

  @Setup
  public void load() throws GeneralSecurityException {
    provider = new NtruProvider().configure("multiplier=" + kernel);
    keys = KEYS.computeIfAbsent(set, name -> Ntru.generateKeyPair(new NamedParameterSpec(name)));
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
}
