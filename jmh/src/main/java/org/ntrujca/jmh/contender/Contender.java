package org.ntrujca.jmh.contender;

/**
 * A library and a parameter set, with one key pair loaded and its objects initialised. It serves
 * one thread. Every contender draws on the platform's default {@code SecureRandom}.
 */
public interface Contender {
  int MESSAGE_LENGTH = 32;

  /** Makes a new key pair, and leaves the loaded one in place. */
  Object generate() throws Exception;

  /** Encrypts the message. A KEM or key agreement ignores it and encapsulates a secret. */
  byte[] encrypt(byte[] message) throws Exception;

  byte[] decrypt(byte[] ciphertext) throws Exception;

  /**
   * Sets up {@code library:set}. The library is {@code net.sf.ntru}, {@code bc-1.81}, {@code jdk}
   * or one of our multipliers.
   */
  static Contender named(String name) throws Exception {
    int colon = name.indexOf(':');
    if (colon < 0) {
      throw new IllegalArgumentException("A contender is library:set, not " + name);
    }
    String library = name.substring(0, colon);
    String set = name.substring(colon + 1);
    return switch (library) {
      case "net.sf.ntru" -> new SfNtru(set);
      case "bc-1.81" -> new LegacyBouncyCastle(set);
      case "jdk" ->
          switch (set) {
            case "RSA-1024", "RSA-2048", "RSA-3072", "RSA-4096" ->
                JcaCipher.rsa(Integer.parseInt(set.substring("RSA-".length())));
            case "X25519" -> new X25519();
            default -> new JdkKem(set);
          };
      default -> JcaCipher.ours(library, set);
    };
  }
}
