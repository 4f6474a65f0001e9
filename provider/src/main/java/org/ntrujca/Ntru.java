package org.ntrujca;

import java.io.InputStream;
import java.io.OutputStream;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.BlockOperation.Decryption;
import org.ntrujca.jca.BlockOperation.Encryption;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.Scope;
import org.ntrujca.jca.Streams;
import org.ntrujca.params.ParameterSets;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.stream.DecryptingInputStream;
import org.ntrujca.stream.EncryptingOutputStream;

/**
 * NTRU with no provider installed. All methods are thread-safe, and use the multiplier that the
 * system property {@code org.ntrujca.multiplier} names, or {@code auto}.
 *
 * <p>Only {@link #cipher} goes through the provider's {@code Cipher} service. The others also suit
 * a JDK that refuses unsigned providers there, or that lacks {@code javax.crypto.KEM}.
 */
public final class Ntru {
  /** {@code Cipher} verifies each provider object once, slowly, so one is kept per multiplier. */
  private static final Map<String, NtruProvider> PROVIDERS = new ConcurrentHashMap<>();

  private Ntru() {}

  /**
   * Generates a key pair with the platform's default randomness.
   *
   * @param set any parameter set
   * @return the keys
   * @throws InvalidParameterException if the set is unknown
   */
  public static KeyPair generateKeyPair(NamedParameterSpec set) {
    return generateKeyPair(set, null);
  }

  /**
   * Generates a key pair.
   *
   * @param set any parameter set
   * @param random the source of randomness, or null for the platform's default
   * @return the keys
   * @throws InvalidParameterException if the set is unknown
   */
  public static KeyPair generateKeyPair(NamedParameterSpec set, @Nullable SecureRandom random) {
    return Keys.generate(ParameterSets.named(set.getName()), MultiplierChoice.byDefault(), random);
  }

  /**
   * Encrypts a short message with the platform's default randomness.
   *
   * @param key an {@code NTRUSVES} key
   * @param message at most the set's {@code maxMessageLength()} bytes
   * @return the ciphertext
   * @throws InvalidKeyException if the key is of another kind
   * @throws IllegalBlockSizeException if the message is too long
   */
  public static byte[] encrypt(PublicKey key, byte[] message)
      throws InvalidKeyException, IllegalBlockSizeException {
    return encrypt(key, message, null);
  }

  /**
   * Encrypts a short message.
   *
   * @param key an {@code NTRUSVES} key
   * @param message at most the set's {@code maxMessageLength()} bytes
   * @param random the source of the salt, or null for the platform's default
   * @return the ciphertext
   * @throws InvalidKeyException if the key is of another kind
   * @throws IllegalBlockSizeException if the message is too long
   */
  public static byte[] encrypt(PublicKey key, byte[] message, @Nullable SecureRandom random)
      throws InvalidKeyException, IllegalBlockSizeException {
    return Encryption.of(key, Scope.SVES, MultiplierChoice.byDefault(), random).apply(message);
  }

  /**
   * Decrypts a ciphertext of {@link #encrypt}.
   *
   * @param key an {@code NTRUSVES} key
   * @param ciphertext the ciphertext
   * @return the message
   * @throws InvalidKeyException if the key is of another kind, or has been destroyed
   * @throws IllegalBlockSizeException if the ciphertext has the wrong length
   * @throws BadPaddingException if it is bad in any other way, or was made for another key
   */
  public static byte[] decrypt(PrivateKey key, byte[] ciphertext)
      throws InvalidKeyException, IllegalBlockSizeException, BadPaddingException {
    return Decryption.of(key, Scope.SVES, MultiplierChoice.byDefault()).apply(ciphertext);
  }

  /**
   * Makes a shared secret with the platform's default randomness.
   *
   * @param key an {@code SNTRUP} key
   * @return the secret and its ciphertext
   * @throws InvalidKeyException if the key is of another kind
   */
  public static Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
    return encapsulate(key, null);
  }

  /**
   * Makes a shared secret.
   *
   * @param key an {@code SNTRUP} key
   * @param random the source of randomness, or null for the platform's default
   * @return the secret and its ciphertext
   * @throws InvalidKeyException if the key is of another kind
   */
  public static Encapsulation encapsulate(PublicKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    Sender sender = Sender.of(key, Scope.SNTRUP, MultiplierChoice.byDefault(), random);
    byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
    return new Encapsulation(secret, sender.encapsulate(secret));
  }

  /**
   * Recovers the secret of {@link #encapsulate}. With a standard set, a ciphertext of the right
   * length never fails: a bad one gives an unrelated secret.
   *
   * @param key an {@code SNTRUP} key
   * @param ciphertext the ciphertext
   * @return the 32-byte secret
   * @throws InvalidKeyException if the key is of another kind, or has been destroyed
   * @throws BadPaddingException if the ciphertext has the wrong length, or is a bad one of {@code
   *     sntrup4591761}
   */
  public static byte[] decapsulate(PrivateKey key, byte[] ciphertext)
      throws InvalidKeyException, BadPaddingException {
    return Receiver.of(key, Scope.SNTRUP, MultiplierChoice.byDefault()).decapsulate(ciphertext);
  }

  /**
   * Encrypts data of any length as an {@code NTRUStream}, with the platform's default randomness.
   *
   * @param key a key of a standard set, of either algorithm
   * @param sink where the ciphertext goes
   * @param aad associated data, perhaps empty, which decryption needs again
   * @return a stream as {@link #encrypting(PublicKey, OutputStream, byte[], SecureRandom)}
   *     describes
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   */
  public static OutputStream encrypting(PublicKey key, OutputStream sink, byte[] aad)
      throws InvalidKeyException {
    return encrypting(key, sink, aad, null);
  }

  /**
   * Encrypts data of any length as an {@code NTRUStream}.
   *
   * <p>Closing the stream declares the message complete, writes its last chunk and closes the sink.
   * To abandon a message, close only the sink: what it has received then fails to decrypt. {@code
   * flush} cannot send the chunk in progress, of up to 64 KiB.
   *
   * @param key a key of a standard set, of either algorithm
   * @param sink where the ciphertext goes
   * @param aad associated data, perhaps empty, which decryption needs again
   * @param random the source of the message's secret, or null for the platform's default
   * @return a stream for the plaintext, which is not thread-safe
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   */
  public static OutputStream encrypting(
      PublicKey key, OutputStream sink, byte[] aad, @Nullable SecureRandom random)
      throws InvalidKeyException {
    return new EncryptingOutputStream(
        Streams.sealer(key, MultiplierChoice.byDefault(), random), sink, aad);
  }

  /**
   * Decrypts an {@code NTRUStream}.
   *
   * <p>Each byte that is read is authentic, but the message is known to be whole only when a read
   * returns -1. For any bad ciphertext a read throws an {@code IOException} whose cause is an
   * {@code AEADBadTagException}, and so does every later one. Closing the stream closes the source.
   *
   * @param key a key of a standard set, of either algorithm
   * @param source the ciphertext, and nothing after it
   * @param aad the associated data that encryption had
   * @return a stream of the plaintext, which is not thread-safe
   * @throws InvalidKeyException if the key is of another kind or has been destroyed, or its set is
   *     not standard
   */
  public static InputStream decrypting(PrivateKey key, InputStream source, byte[] aad)
      throws InvalidKeyException {
    return new DecryptingInputStream(
        Streams.opener(key, MultiplierChoice.byDefault()), source, aad);
  }

  /**
   * Makes a cipher of this provider. Unlike {@code Cipher.getInstance}, this also takes the
   * two-part form {@code NTRU/ees743ep1}.
   *
   * @param transformation such as {@code NTRU}, {@code NTRU/ees743ep1} or {@code NTRUStream}
   * @return the cipher, not yet initialised
   * @throws NoSuchAlgorithmException if the algorithm or the set is unknown
   * @throws NoSuchPaddingException if the padding is unknown
   */
  public static Cipher cipher(String transformation)
      throws NoSuchAlgorithmException, NoSuchPaddingException {
    int slash = transformation.indexOf('/');
    boolean twoParts = slash >= 0 && slash == transformation.lastIndexOf('/');
    MultiplierChoice choice = MultiplierChoice.byDefault();
    return Cipher.getInstance(
        twoParts ? transformation + "/SVES" : transformation,
        PROVIDERS.computeIfAbsent(choice.label(), unused -> new NtruProvider(choice)));
  }
}
