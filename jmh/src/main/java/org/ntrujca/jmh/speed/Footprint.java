package org.ntrujca.jmh.speed;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;
import org.ntrujca.jmh.contender.Contender;

/** The bytes that an operation allocates, and those that a key holds once it has been used. */
final class Footprint {
  private static final int REPEATS = 100;

  private final KeyPairGenerator generator;
  private final KeyFactory factory;
  private final Cipher cipher;
  private final KeyPair keys;
  private final byte[] message = new byte[Contender.MESSAGE_LENGTH];
  private final byte[] ciphertext;

  private interface Operation {
    Object run() throws GeneralSecurityException;
  }

  Footprint(String multiplier, String set) throws GeneralSecurityException {
    Provider provider = new NtruProvider().configure("multiplier=" + multiplier);
    generator = KeyPairGenerator.getInstance("NTRUSVES", provider);
    generator.initialize(new NamedParameterSpec(set));
    factory = KeyFactory.getInstance("NTRUSVES", provider);
    cipher = Cipher.getInstance("NTRUSVES", provider);
    keys = generator.generateKeyPair();
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    ciphertext = cipher.doFinal(message);
  }

  long ofKeyGeneration() throws GeneralSecurityException {
    return allocatedBy(generator::generateKeyPair);
  }

  long ofEncryption() throws GeneralSecurityException {
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
    return allocatedBy(() -> cipher.doFinal(message));
  }

  long ofDecryption() throws GeneralSecurityException {
    cipher.init(Cipher.DECRYPT_MODE, keys.getPrivate());
    return allocatedBy(() -> cipher.doFinal(ciphertext));
  }

  long ofPublicKey() throws GeneralSecurityException {
    X509EncodedKeySpec spec = new X509EncodedKeySpec(keys.getPublic().getEncoded());
    return heldBy(() -> use(factory.generatePublic(spec), Cipher.ENCRYPT_MODE, message));
  }

  long ofPrivateKey() throws GeneralSecurityException {
    PKCS8EncodedKeySpec spec = new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded());
    return heldBy(() -> use(factory.generatePrivate(spec), Cipher.DECRYPT_MODE, ciphertext));
  }

  private Key use(Key key, int mode, byte[] input) throws GeneralSecurityException {
    cipher.init(mode, key);
    cipher.doFinal(input);
    return key;
  }

  private static long allocatedBy(Operation operation) throws GeneralSecurityException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    operation.run(); // The first call builds tables and the thread's scratch space.
    long before = threads.getCurrentThreadAllocatedBytes();
    for (int i = 0; i < REPEATS; i++) {
      operation.run();
    }
    return (threads.getCurrentThreadAllocatedBytes() - before) / REPEATS;
  }

  private static long heldBy(Operation operation) throws GeneralSecurityException {
    operation.run();
    Object[] results = new Object[10 * REPEATS];
    long before = liveHeap();
    for (int i = 0; i < results.length; i++) {
      results[i] = operation.run();
    }
    try {
      return (liveHeap() - before) / results.length;
    } finally {
      Reference.reachabilityFence(results);
    }
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
