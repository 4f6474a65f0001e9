package org.ntrujca.jmh.leak;

import static org.ntrujca.jmh.leak.Samples.fixed;
import static org.ntrujca.spec.NtruParameterSpec.SNTRUP761;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.List;
import javax.crypto.KEM;
import org.ntrujca.Ntru;
import org.ntrujca.jmh.Uniform;
import org.ntrujca.jmh.leak.Samples.Source;

/** The experiments on sntrup761. It rejects implicitly, so every decapsulation gives a secret. */
final class KemExperiments implements PrivateKeys.Use {
  private static final int SEED_LENGTH = 32;

  private final SecureRandom random = new SecureRandom();
  private final KeyPair keys = Ntru.generateKeyPair(SNTRUP761);
  private final Provider provider;
  private final KEM kem;

  KemExperiments(Provider provider) throws GeneralSecurityException {
    this.provider = provider;
    this.kem = KEM.getInstance("SNTRUP", provider);
  }

  Experiment privateKeys() throws GeneralSecurityException {
    return new PrivateKeys(SNTRUP761, KeyFactory.getInstance("SNTRUP", provider), this);
  }

  /** The seed fixes the encapsulated polynomial, which is this scheme's message. */
  Experiment encapsulation() throws GeneralSecurityException {
    ChosenRandom seeds = new ChosenRandom();
    KEM.Encapsulator encapsulator = kem.newEncapsulator(keys.getPublic(), seeds);
    Inputs.Operation encapsulate =
        seed -> {
          seeds.choose(seed);
          encapsulator.encapsulate();
          return seeds.sufficed();
        };
    Source<byte[]> source = () -> Uniform.bytes(SEED_LENGTH, random);
    Samples<byte[]> samples = new Samples<>(List.of(source, fixed(source.next())));
    return new Inputs(
        "sntrup761, encapsulation", List.of("random", "fixed"), samples, encapsulate, true);
  }

  /** A wrong confirmation fails only the comparison; random bytes fail the weight check too. */
  Experiment decapsulation() throws GeneralSecurityException {
    byte[] unconfirmed = seal(keys.getPublic());
    unconfirmed[unconfirmed.length - 1] ^= 1;
    Samples<byte[]> samples =
        new Samples<>(
            List.of(
                () -> Uniform.bytes(SNTRUP761.ciphertextLength(), random),
                () -> seal(keys.getPublic()),
                fixed(seal(keys.getPublic())),
                fixed(unconfirmed)));
    List<String> classes =
        List.of("random bytes", "valid, random", "valid, fixed", "wrong confirmation");
    return new Inputs("sntrup761, decapsulation", classes, samples, open(keys.getPrivate()), true);
  }

  @Override
  public byte[] seal(PublicKey key) throws GeneralSecurityException {
    return Ntru.encapsulate(key).ciphertext();
  }

  @Override
  public Inputs.Operation open(PrivateKey key) throws GeneralSecurityException {
    KEM.Decapsulator decapsulator = kem.newDecapsulator(key);
    return ciphertext -> decapsulator.decapsulate(ciphertext) != null;
  }
}
