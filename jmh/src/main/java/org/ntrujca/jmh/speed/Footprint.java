package org.ntrujca.jmh.speed;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruKey;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.Scope;
import org.ntrujca.jmh.contender.Contender;
import org.ntrujca.params.Algorithm;
import org.ntrujca.params.DialectSet;
import org.ntrujca.params.DraftSet;
import org.ntrujca.params.EessSet;
import org.ntrujca.params.IitSet;
import org.ntrujca.params.ParameterSet;
import org.ntrujca.params.SntrupSet;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Precomputed;

/**
 * The bytes that an operation allocates, and those that a key holds after some uses. For a KEM,
 * encryption and decryption stand for encapsulation and decapsulation.
 */
final class Footprint {
  /** Uses after which a key keeps its factors. */
  static final int OFTEN = Precomputed.USES_WITHOUT_KEEPING + 1;

  /** The set with the largest ring in each family. */
  static final List<String> LARGEST =
      Stream.<List<? extends ParameterSet>>of(
              EessSet.ALL, SntrupSet.ALL, IitSet.ALL, DialectSet.ALL, DraftSet.ALL)
          .map(sets -> sets.stream().max(Comparator.comparingInt(set -> set.ring().n())))
          .map(largest -> largest.orElseThrow().name())
          .toList();

  private static final int OPERATIONS = 100;
  private static final int KEYS = 100;

  /** The serial collector leaves some garbage in place in all but every fourth full collection. */
  private static final int COLLECTIONS = 4;

  private final ParameterSet set;
  private final Provider provider;
  private final MultiplierChoice choice;
  private final KeyPairGenerator generator;
  private final KeyFactory factory;
  private final KeyPair keys;
  private final byte[] ciphertext;

  private interface Operation<T> {
    T run() throws GeneralSecurityException;
  }

  Footprint(String multiplier, ParameterSet set) throws GeneralSecurityException {
    this.set = set;
    provider = new NtruProvider().configure("multiplier=" + multiplier);
    choice = MultiplierChoice.named(multiplier);
    generator = KeyPairGenerator.getInstance(set.algorithm().name(), provider);
    generator.initialize(new NamedParameterSpec(set.name()));
    factory = KeyFactory.getInstance(set.algorithm().name(), provider);
    keys = generator.generateKeyPair();
    ciphertext = encryption(keys.getPublic()).run();
  }

  long ofKeyGeneration() throws GeneralSecurityException {
    return allocatedBy(generator::generateKeyPair, KEYS);
  }

  long ofEncryption() throws GeneralSecurityException {
    return allocatedBy(encryption(keys.getPublic()), OPERATIONS);
  }

  long ofDecryption() throws GeneralSecurityException {
    return allocatedBy(decryption(keys.getPrivate()), OPERATIONS);
  }

  long ofPublicKey(int uses) throws GeneralSecurityException {
    X509EncodedKeySpec spec = new X509EncodedKeySpec(keys.getPublic().getEncoded());
    return heldBy(
        () -> {
          Key key = factory.generatePublic(spec);
          repeat(encryption(key), uses);
          return key;
        });
  }

  long ofPrivateKey(int uses) throws GeneralSecurityException {
    PKCS8EncodedKeySpec spec = new PKCS8EncodedKeySpec(keys.getPrivate().getEncoded());
    return heldBy(
        () -> {
          Key key = factory.generatePrivate(spec);
          repeat(decryption(key), uses);
          return key;
        });
  }

  /** A KEM's two ends are those behind the facade and the service, which the JDK may lack. */
  private Operation<byte[]> encryption(Key key) throws GeneralSecurityException {
    if (set.algorithm() == Algorithm.SNTRUP) {
      return () ->
          Sender.of(key, Scope.SNTRUP, choice, null)
              .encapsulate(new byte[EncapsulationKey.SECRET_LENGTH]);
    }
    Cipher cipher = cipher(Cipher.ENCRYPT_MODE, key);
    byte[] message = new byte[Math.min(Contender.MESSAGE_LENGTH, set.maxMessageLength())];
    return () -> cipher.doFinal(message);
  }

  private Operation<byte[]> decryption(Key key) throws GeneralSecurityException {
    if (set.algorithm() == Algorithm.SNTRUP) {
      return () -> Receiver.of(key, Scope.SNTRUP, choice).decapsulate(ciphertext);
    }
    Cipher cipher = cipher(Cipher.DECRYPT_MODE, key);
    return () -> cipher.doFinal(ciphertext);
  }

  private Cipher cipher(int mode, Key key) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRU/" + ((NtruKey) key).getParams() + "/SVES", provider);
    cipher.init(mode, key);
    return cipher;
  }

  private static void repeat(Operation<?> operation, int calls) throws GeneralSecurityException {
    for (int i = 0; i < calls; i++) {
      operation.run();
    }
  }

  /** A mean, since an operation that discards a salt or a candidate key does its work again. */
  private static long allocatedBy(Operation<?> operation, int calls)
      throws GeneralSecurityException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    repeat(operation, OFTEN); // The first calls build tables, factors and scratch space.
    long before = threads.getCurrentThreadAllocatedBytes();
    repeat(operation, calls);
    return (threads.getCurrentThreadAllocatedBytes() - before) / calls;
  }

  /** What the heap loses when the keys are dropped, which leaves out whatever they share. */
  private static long heldBy(Operation<Key> load) throws GeneralSecurityException {
    List<Key> loaded = new ArrayList<>();
    for (int i = 0; i < KEYS; i++) {
      loaded.add(load.run());
    }
    long withKeys;
    try {
      withKeys = liveHeap();
    } finally {
      Reference.reachabilityFence(loaded);
    }
    loaded.clear();
    return (withKeys - liveHeap()) / KEYS;
  }

  private static long liveHeap() {
    heapAfterLastCollection(); // The first call allocates what later ones reuse.
    long least = Long.MAX_VALUE;
    for (int i = 0; i < COLLECTIONS; i++) {
      System.gc();
      least = Math.min(least, heapAfterLastCollection());
    }
    return least;
  }

  /** The heap as it is now would include the room that other threads have since reserved. */
  private static long heapAfterLastCollection() {
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .filter(pool -> pool.getType() == MemoryType.HEAP)
        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
        .sum();
  }
}
