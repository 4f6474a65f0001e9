package org.ntrujca.cli.keyfile;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import org.ntrujca.NtruProvider;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The provider's key factories. An algorithm is a name or an object identifier. */
public final class Keys {
  private static final Provider PROVIDER = new NtruProvider();

  private Keys() {}

  public static boolean isKem(NtruParameterSpec set) {
    return set.maxMessageLength() == 0;
  }

  public static NtruPublicKeySpec raw(NtruPublicKey key) throws InvalidKeySpecException {
    return factory(key.getAlgorithm()).getKeySpec(key, NtruPublicKeySpec.class);
  }

  public static NtruPrivateKeySpec raw(NtruPrivateKey key) throws InvalidKeySpecException {
    return factory(key.getAlgorithm()).getKeySpec(key, NtruPrivateKeySpec.class);
  }

  /** The first sentence of the provider's refusal. The rest is advice to programmers. */
  public static String reason(GeneralSecurityException refusal) {
    return String.valueOf(refusal.getMessage()).replaceFirst("\\. .*", "");
  }

  /** Every set has a factory under its identifier, but not under its name. */
  static String algorithmOf(NtruParameterSpec set) {
    return ParameterSets.named(set.getName()).syntax().oid();
  }

  static NtruPublicKey publicKey(String algorithm, KeySpec spec) throws InvalidKeySpecException {
    return (NtruPublicKey) factory(algorithm).generatePublic(spec);
  }

  static NtruPrivateKey privateKey(String algorithm, KeySpec spec) throws InvalidKeySpecException {
    return (NtruPrivateKey) factory(algorithm).generatePrivate(spec);
  }

  private static KeyFactory factory(String algorithm) {
    try {
      return KeyFactory.getInstance(algorithm, PROVIDER);
    } catch (NoSuchAlgorithmException e) {
      throw new ProviderException(e);
    }
  }
}
