package org.ntrujca.kernels;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.provider.Arguments;
import org.ntrujca.NtruProvider;
import org.ntrujca.interfaces.NtruKey;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** {@code NTRUSVES} through the public API, on a chosen backend. */
public final class Providers {
  private static final Map<Backend, NtruProvider> PROVIDERS = new ConcurrentHashMap<>();

  private Providers() {}

  /** Skips the test if the backend cannot run here. */
  public static NtruProvider of(Backend backend) {
    return PROVIDERS.computeIfAbsent(
        Backends.require(backend),
        unused -> new NtruProvider().configure("multiplier=" + backend.label()));
  }

  /** Arguments (backend, case) for every pair. */
  public static Stream<Arguments> cross(List<Backend> backends, List<?> cases) {
    return backends.stream().flatMap(each -> cases.stream().map(c -> Arguments.of(each, c)));
  }

  public static KeyFactory factory(Backend backend) throws GeneralSecurityException {
    return KeyFactory.getInstance("NTRUSVES", of(backend));
  }

  public static KeyPair generate(Backend backend, String set, SecureRandom random)
      throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("NTRUSVES", of(backend));
    generator.initialize(new NamedParameterSpec(set), random);
    return generator.generateKeyPair();
  }

  public static PublicKey importPublic(Backend backend, String set, byte[] raw)
      throws GeneralSecurityException {
    return factory(backend).generatePublic(new NtruPublicKeySpec(new NamedParameterSpec(set), raw));
  }

  public static PrivateKey importPrivate(
      Backend backend, String set, byte[] raw, byte @Nullable [] rawPublic)
      throws GeneralSecurityException {
    return factory(backend)
        .generatePrivate(new NtruPrivateKeySpec(new NamedParameterSpec(set), raw, rawPublic));
  }

  public static byte[] raw(PublicKey key) throws GeneralSecurityException {
    return factory(Backend.JAVA).getKeySpec(key, NtruPublicKeySpec.class).getEncoded();
  }

  public static byte[] raw(PrivateKey key) throws GeneralSecurityException {
    return factory(Backend.JAVA).getKeySpec(key, NtruPrivateKeySpec.class).getEncoded();
  }

  /** Under the set's own name, which takes weak keys too. */
  public static Cipher cipher(Backend backend, String set) throws GeneralSecurityException {
    return Cipher.getInstance("NTRU/" + set + "/SVES", of(backend));
  }

  public static byte[] encrypt(Backend backend, PublicKey key, byte[] message, SecureRandom random)
      throws GeneralSecurityException {
    Cipher cipher = cipher(backend, ((NtruKey) key).getParams().toString());
    cipher.init(Cipher.ENCRYPT_MODE, key, random);
    return cipher.doFinal(message);
  }

  public static byte[] decrypt(Backend backend, PrivateKey key, byte[] ciphertext)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUSVES", of(backend));
    cipher.init(Cipher.DECRYPT_MODE, key);
    return cipher.doFinal(ciphertext);
  }
}
