package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Map;
import javax.crypto.KEM;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
import org.bouncycastle.util.Arrays;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.scheme.ParameterSet;

/** Bouncy Castle's own three KEMs. Keys go there and back as DER. */
final class BouncyCastleKems implements Implementation {
  private static final Map<String, String> THEIR_NAMES =
      Map.of("SNTRUP", "SNTRUPrime", "NTRUKEM", "NTRU");

  private final Provider provider = new BouncyCastlePQCProvider();

  @Override
  public byte[] generate(ParameterSet set, SecureRandom random) throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(theirs(set.algorithm()), provider);
    generator.initialize(new NamedParameterSpec(set.name()), random);
    PrivateKey key = generator.generateKeyPair().getPrivate();
    return Keys.privateHalf(key, MultiplierChoice.byDefault()).raw();
  }

  @Override
  public byte[] encrypt(PublicKey key, SecureRandom random) throws GeneralSecurityException {
    PublicKey loaded = factory(key).generatePublic(new X509EncodedKeySpec(key.getEncoded()));
    KEM.Encapsulated sent = kem(key).newEncapsulator(loaded, random).encapsulate();
    return Arrays.concatenate(sent.encapsulation(), sent.key().getEncoded());
  }

  @Override
  public byte[] decrypt(PrivateKey key, byte[] ciphertext) throws GeneralSecurityException {
    PrivateKey loaded = factory(key).generatePrivate(new PKCS8EncodedKeySpec(key.getEncoded()));
    return kem(key).newDecapsulator(loaded).decapsulate(ciphertext).getEncoded();
  }

  private KeyFactory factory(Key key) throws GeneralSecurityException {
    return KeyFactory.getInstance(theirs(key.getAlgorithm()), provider);
  }

  private KEM kem(Key key) throws GeneralSecurityException {
    return KEM.getInstance(theirs(key.getAlgorithm()), provider);
  }

  private static String theirs(String family) {
    return THEIR_NAMES.getOrDefault(family, family);
  }
}
