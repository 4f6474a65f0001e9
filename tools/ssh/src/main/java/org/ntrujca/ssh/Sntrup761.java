package org.ntrujca.ssh;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.Provider;
import java.security.ProviderException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.security.auth.DestroyFailedException;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The KEM of one exchange, on the raw bytes that SSH sends. An instance is the client's key. */
final class Sntrup761 {
  /** The registered name, and the one that OpenSSH used alone before its 9.9. */
  static final List<String> NAMES =
      List.of("sntrup761x25519-sha512", "sntrup761x25519-sha512@openssh.com");

  static final int PUBLIC_KEY_LENGTH = 1158;
  static final int CIPHERTEXT_LENGTH = NtruParameterSpec.SNTRUP761.ciphertextLength();

  private static final Provider PROVIDER = new NtruProvider();

  private final KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);

  byte[] publicKey() {
    try {
      return factory().getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
    } catch (GeneralSecurityException e) {
      throw new ProviderException(e);
    }
  }

  /** Destroys the key, which has then served its purpose. */
  byte[] decapsulate(byte[] ciphertext) throws GeneralSecurityException {
    try {
      return Ntru.decapsulate(keys.getPrivate(), ciphertext);
    } finally {
      destroy();
    }
  }

  private void destroy() {
    try {
      keys.getPrivate().destroy();
    } catch (DestroyFailedException e) {
      throw new ProviderException(e);
    }
  }

  /** The server's part. */
  static Encapsulation encapsulate(byte[] publicKey) throws GeneralSecurityException {
    return Ntru.encapsulate(
        factory().generatePublic(new NtruPublicKeySpec(NtruParameterSpec.SNTRUP761, publicKey)));
  }

  /** Our exchange under both names, and then the others of a library's list. */
  static <T> List<T> before(
      List<T> exchanges, Function<T, String> nameOf, Function<String, T> ours) {
    Stream<T> others = exchanges.stream().filter(each -> !NAMES.contains(nameOf.apply(each)));
    return Stream.concat(NAMES.stream().map(ours), others).toList();
  }

  private static KeyFactory factory() throws GeneralSecurityException {
    return KeyFactory.getInstance("sntrup761", PROVIDER);
  }
}
