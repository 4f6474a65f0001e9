package org.ntrujca;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyPair;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.NamedParameterSpec;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import javax.crypto.AEADBadTagException;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.jca.BlockOperation.Decryption;
import org.ntrujca.jca.BlockOperation.Encryption;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.jca.KeyPairs;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.Scope;
import org.ntrujca.jca.Streams;
import org.ntrujca.kernel.Hash;
import org.ntrujca.keyfile.KeyFileParser;
import org.ntrujca.keyfile.Pem;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.stream.DecryptingInputStream;
import org.ntrujca.stream.Keyring;
import org.ntrujca.stream.NewFile;
import org.ntrujca.stream.Sealer;
import org.ntrujca.stream.SealingStream;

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

  /** Code that writes a message, for {@link #seal(PublicKey, Body, OutputStream, byte[])}. */
  @FunctionalInterface
  public interface Body {
    /**
     * Writes the whole message. Returning declares it complete.
     *
     * @param out where the plaintext goes, until this method returns. Closing it does nothing
     * @throws IOException to abandon the message, as any other exception does
     */
    void writeTo(OutputStream out) throws IOException;
  }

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
    return KeyPairs.generate(
        ParameterSets.named(set.getName()), MultiplierChoice.byDefault(), random);
  }

  /**
   * Generates independent key pairs with the platform's default randomness. Streamlined NTRU Prime
   * shares its inversions among them, which makes each several times cheaper. No key is kept for
   * later.
   *
   * @param set any parameter set
   * @param count how many pairs to make
   * @return a new list of them
   * @throws InvalidParameterException if the set is unknown or the count negative
   */
  public static List<KeyPair> generateKeyPairs(NamedParameterSpec set, int count) {
    return KeyPairs.generate(
        ParameterSets.named(set.getName()), count, MultiplierChoice.byDefault(), null);
  }

  /**
   * Encrypts a short message with the platform's default randomness.
   *
   * @param key an {@code NTRUSVES} key
   * @param message at most the set's {@code maxMessageLength()} bytes
   * @return the ciphertext
   * @throws InvalidKeyException if the key is of another kind, or is weak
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
   * @throws InvalidKeyException if the key is of another kind, or is weak
   * @throws IllegalBlockSizeException if the message is too long
   */
  public static byte[] encrypt(PublicKey key, byte[] message, @Nullable SecureRandom random)
      throws InvalidKeyException, IllegalBlockSizeException {
    return Encryption.of(key, Scope.CIPHERS, MultiplierChoice.byDefault(), random).apply(message);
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
    return Decryption.of(key, Scope.CIPHERS, MultiplierChoice.byDefault()).apply(ciphertext);
  }

  /**
   * Makes a shared secret with the platform's default randomness.
   *
   * @param key a key of a KEM
   * @return the secret and its ciphertext
   * @throws InvalidKeyException if the key is of another kind
   */
  public static Encapsulation encapsulate(PublicKey key) throws InvalidKeyException {
    return encapsulate(key, null);
  }

  /**
   * Makes a shared secret.
   *
   * @param key a key of a KEM
   * @param random the source of randomness, or null for the platform's default
   * @return the secret and its ciphertext
   * @throws InvalidKeyException if the key is of another kind
   */
  public static Encapsulation encapsulate(PublicKey key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    Sender sender = Sender.of(key, Scope.KEMS, MultiplierChoice.byDefault(), random);
    byte[] secret = new byte[EncapsulationKey.SECRET_LENGTH];
    return new Encapsulation(secret, sender.encapsulate(secret));
  }

  /**
   * Recovers the secret of {@link #encapsulate}. With a standard set, a ciphertext of the right
   * length never fails: a bad one gives an unrelated secret.
   *
   * @param key a key of a KEM
   * @param ciphertext the ciphertext
   * @return the 32-byte secret
   * @throws InvalidKeyException if the key is of another kind, or has been destroyed
   * @throws BadPaddingException if the ciphertext has the wrong length, or is a bad one of {@code
   *     sntrup4591761}
   */
  public static byte[] decapsulate(PrivateKey key, byte[] ciphertext)
      throws InvalidKeyException, BadPaddingException {
    return Receiver.of(key, Scope.KEMS, MultiplierChoice.byDefault()).decapsulate(ciphertext);
  }

  /**
   * Encrypts a message of any length as an {@code NTRUStream}.
   *
   * @param key a key of any standard set
   * @param message the message
   * @param aad associated data, which is not stored and which decryption needs again; or null
   * @return the ciphertext
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   */
  public static byte[] seal(PublicKey key, byte[] message, byte @Nullable [] aad)
      throws InvalidKeyException {
    try {
      return sealer(key, aad).whole(message);
    } catch (AEADBadTagException e) {
      throw new AssertionError("Only decryption checks a tag", e);
    }
  }

  /**
   * Encrypts all that a source yields as an {@code NTRUStream}, in constant memory. If anything
   * fails, what the sink has received does not decrypt. Closes neither stream.
   *
   * @param key a key of any standard set
   * @param source the message
   * @param sink where the ciphertext goes
   * @param aad associated data, which is not stored and which decryption needs again; or null
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   * @throws IOException if the source or the sink fails
   */
  public static void seal(
      PublicKey key, InputStream source, OutputStream sink, byte @Nullable [] aad)
      throws InvalidKeyException, IOException {
    Objects.requireNonNull(source, "source");
    SealingStream out = new SealingStream(sealer(key, aad), sink);
    try {
      out.writeAll(source);
      out.complete();
    } finally {
      out.end();
    }
  }

  /**
   * Encrypts what some code writes as an {@code NTRUStream}, in constant memory. The message is
   * completed when the body returns. If anything fails, what the sink has received does not
   * decrypt. Flushes the sink, and does not close it.
   *
   * @param key a key of any standard set
   * @param body the code that writes the message
   * @param sink where the ciphertext goes
   * @param aad associated data, which is not stored and which decryption needs again; or null
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   * @throws IOException if the body or the sink fails
   */
  public static void seal(PublicKey key, Body body, OutputStream sink, byte @Nullable [] aad)
      throws InvalidKeyException, IOException {
    SealingStream out = new SealingStream(sealer(key, aad), sink);
    try {
      body.writeTo(out);
      out.complete();
    } finally {
      out.end();
    }
  }

  /**
   * Encrypts a file as an {@code NTRUStream}. The target appears whole or not at all.
   *
   * @param key a key of any standard set
   * @param source the message
   * @param target a file that does not exist yet
   * @param aad associated data, which is not stored and which decryption needs again; or null
   * @throws InvalidKeyException if the key is of another kind, or its set is not standard
   * @throws IOException if the target exists, or a file cannot be read or written
   */
  public static void seal(PublicKey key, Path source, Path target, byte @Nullable [] aad)
      throws InvalidKeyException, IOException {
    try (InputStream plaintext = Files.newInputStream(source);
        NewFile sealed = NewFile.ordinary(target)) {
      seal(key, plaintext, sealed.content(), aad);
      sealed.publish();
    }
  }

  /**
   * Decrypts an {@code NTRUStream}. Nothing is returned unless all of it is authentic.
   *
   * @param key a key of any standard set
   * @param sealed the ciphertext
   * @param aad the associated data that encryption had, or null for none
   * @return the message
   * @throws InvalidKeyException if the key is of another kind or has been destroyed, or its set is
   *     not standard
   * @throws AEADBadTagException if the key or the associated data is wrong, or the ciphertext has
   *     been altered, cut short or extended
   */
  public static byte[] open(PrivateKey key, byte[] sealed, byte @Nullable [] aad)
      throws InvalidKeyException, AEADBadTagException {
    return open(Collections.singleton(key), sealed, aad);
  }

  /**
   * Decrypts an {@code NTRUStream} with whichever of several keys fits, as after a key rotation.
   * Those of the stream's set are tried in order, each on the first chunk alone. Nothing is
   * returned unless all of the message is authentic.
   *
   * @param keys keys of any sets
   * @param sealed the ciphertext
   * @param aad the associated data that encryption had, or null for none
   * @return the message
   * @throws InvalidKeyException if a key is of another kind or has been destroyed, or none is of a
   *     standard set
   * @throws AEADBadTagException if no key fits or the associated data is wrong, or the ciphertext
   *     has been altered, cut short or extended. If no key is of its set, the message names that
   */
  public static byte[] open(
      Collection<? extends PrivateKey> keys, byte[] sealed, byte @Nullable [] aad)
      throws InvalidKeyException, AEADBadTagException {
    return keyring(keys, aad).openerFor(sealed, sealed.length).whole(sealed);
  }

  /**
   * Decrypts a file that holds an {@code NTRUStream}, in constant memory. The target appears only
   * if all of the message is authentic. Where files have POSIX modes, only its owner can read it.
   *
   * @param key a key of any standard set
   * @param source the ciphertext
   * @param target a file that does not exist yet
   * @param aad the associated data that encryption had, or null for none
   * @throws InvalidKeyException if the key is of another kind or has been destroyed, or its set is
   *     not standard
   * @throws AEADBadTagException if the key or the associated data is wrong, or the ciphertext has
   *     been altered, cut short or extended
   * @throws IOException if the target exists, or a file cannot be read or written
   */
  public static void open(PrivateKey key, Path source, Path target, byte @Nullable [] aad)
      throws InvalidKeyException, AEADBadTagException, IOException {
    open(Collections.singleton(key), source, target, aad);
  }

  /**
   * Decrypts a file with whichever of several keys fits, and otherwise as {@link #open(PrivateKey,
   * Path, Path, byte[])} does.
   *
   * @param keys keys of any sets
   * @param source the ciphertext
   * @param target a file that does not exist yet
   * @param aad the associated data that encryption had, or null for none
   * @throws InvalidKeyException if a key is of another kind or has been destroyed, or none is of a
   *     standard set
   * @throws AEADBadTagException if no key fits or the associated data is wrong, or the ciphertext
   *     has been altered, cut short or extended
   * @throws IOException if the target exists, or a file cannot be read or written
   */
  public static void open(
      Collection<? extends PrivateKey> keys, Path source, Path target, byte @Nullable [] aad)
      throws InvalidKeyException, AEADBadTagException, IOException {
    try (InputStream sealed = Files.newInputStream(source);
        InputStream plaintext = decrypting(keys, sealed, aad);
        NewFile opened = NewFile.secret(target)) {
      plaintext.transferTo(opened.content());
      opened.publish();
    } catch (IOException e) {
      if (e.getCause() instanceof AEADBadTagException badData) {
        throw badData;
      }
      if (e.getCause() instanceof InvalidKeyException destroyedMeanwhile) {
        throw destroyedMeanwhile;
      }
      throw e;
    }
  }

  /**
   * Decrypts an {@code NTRUStream} as it arrives, in constant memory.
   *
   * <p>Each byte that is read is authentic, but the message is known to be whole only when a read
   * returns -1. For any bad ciphertext a read throws an {@code IOException} whose cause is an
   * {@code AEADBadTagException}, and so does every later one. Closing the stream closes the source.
   *
   * @param key a key of any standard set
   * @param source the ciphertext, and nothing after it
   * @param aad the associated data that encryption had, or null for none
   * @return a stream of the plaintext, which is not thread-safe
   * @throws InvalidKeyException if the key is of another kind or has been destroyed, or its set is
   *     not standard
   */
  public static InputStream decrypting(PrivateKey key, InputStream source, byte @Nullable [] aad)
      throws InvalidKeyException {
    return decrypting(Collections.singleton(key), source, aad);
  }

  /**
   * Decrypts an {@code NTRUStream} as it arrives, with whichever of several keys fits, and
   * otherwise as {@link #decrypting(PrivateKey, InputStream, byte[])} does.
   *
   * @param keys keys of any sets
   * @param source the ciphertext, and nothing after it
   * @param aad the associated data that encryption had, or null for none
   * @return a stream of the plaintext, which is not thread-safe
   * @throws InvalidKeyException if a key is of another kind or has been destroyed, or none is of a
   *     standard set
   */
  public static InputStream decrypting(
      Collection<? extends PrivateKey> keys, InputStream source, byte @Nullable [] aad)
      throws InvalidKeyException {
    return new DecryptingInputStream(keyring(keys, aad), source);
  }

  /**
   * Reads a public key from a file in PEM or DER, as the command line does. A certificate, which is
   * not verified, or a private key serves too.
   *
   * @param file the file's bytes, at most 1 MiB
   * @return the key, of any family
   * @throws InvalidKeySpecException if the file is damaged, has no NTRU key or different ones, or
   *     needs a passphrase
   */
  public static NtruPublicKey publicKey(byte[] file) throws InvalidKeySpecException {
    try {
      return KeyFileParser.parse(file).onlyKey().publicKey();
    } catch (InvalidKeySpecException e) {
      throw ofKeyFile(e);
    }
  }

  /**
   * Reads a private key from a file in PEM or DER, as the command line does.
   *
   * @param file the file's bytes, at most 1 MiB. They are neither changed nor kept
   * @return the key, of any family
   * @throws InvalidKeySpecException if the file is damaged, has no private NTRU key or different
   *     ones, or needs a passphrase
   */
  public static NtruPrivateKey privateKey(byte[] file) throws InvalidKeySpecException {
    try {
      return KeyFileParser.parse(file).onlyPrivateKey();
    } catch (InvalidKeySpecException e) {
      throw ofKeyFile(e);
    }
  }

  /**
   * Writes a key as the command line does. A private key is not encrypted, and a string cannot be
   * wiped.
   *
   * @param key a public or private NTRU key
   * @return one block of PEM, whose lines end in {@code \n}
   * @throws IllegalArgumentException if the key is of another kind, or has been destroyed
   */
  public static String pem(Key key) {
    byte[] der = encoding(key);
    byte[] pem = Pem.encode(key instanceof PrivateKey ? "PRIVATE KEY" : "PUBLIC KEY", der);
    try {
      return new String(pem, StandardCharsets.US_ASCII);
    } finally {
      Wipe.all(der);
      Wipe.all(pem);
    }
  }

  /**
   * Names a key pair by the SHA-256 of its public key in DER, which {@code ntru inspect} prints in
   * hexadecimal.
   *
   * @param key an NTRU key
   * @return 32 bytes
   * @throws IllegalArgumentException if the key is of another kind
   */
  public static byte[] fingerprint(PublicKey key) {
    return Hash.SHA256.newDigest().digest(encoding(key));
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
        PROVIDERS.computeIfAbsent(choice.name(), unused -> new NtruProvider(choice)));
  }

  private static Sealer sealer(PublicKey key, byte @Nullable [] aad) throws InvalidKeyException {
    Sealer sealer = Streams.sealer(key, MultiplierChoice.byDefault(), null);
    sealer.updateAad(ByteBuffer.wrap(orNone(aad)));
    return sealer;
  }

  private static Keyring keyring(Collection<? extends PrivateKey> keys, byte @Nullable [] aad)
      throws InvalidKeyException {
    return Streams.keyring(keys, MultiplierChoice.byDefault(), orNone(aad));
  }

  private static byte[] orNone(byte @Nullable [] aad) {
    return aad == null ? new byte[0] : aad;
  }

  /** Our own DER, since another provider's object may wrap the same key in another way. */
  private static byte[] encoding(Key key) {
    try {
      return Keys.ordinary(key, Scope.ANY, MultiplierChoice.byDefault()).getEncoded();
    } catch (InvalidKeyException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  private static InvalidKeySpecException ofKeyFile(InvalidKeySpecException refusal) {
    return new InvalidKeySpecException("Key file: " + refusal.getMessage(), refusal);
  }
}
