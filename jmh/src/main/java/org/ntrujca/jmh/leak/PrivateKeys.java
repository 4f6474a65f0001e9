package org.ntrujca.jmh.leak;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.List;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;

/**
 * Random private keys against a fixed one, each on a valid ciphertext of its own.
 *
 * <p>Every trial has a new key object, warmed by one operation. Timing an object twice would repeat
 * the luck of its alignment, and Welch's test needs independent samples.
 */
final class PrivateKeys implements Experiment {
  /** How one kind of key is used. */
  interface Use {
    byte[] seal(PublicKey key) throws GeneralSecurityException;

    Inputs.Operation open(PrivateKey key) throws GeneralSecurityException;
  }

  private final NtruParameterSpec set;
  private final KeyFactory factory;
  private final Use use;
  private final Samples<Sample> samples;

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Sample(byte[] rawKey, byte[] ciphertext) {}

  PrivateKeys(NtruParameterSpec set, KeyFactory factory, Use use) throws GeneralSecurityException {
    this.set = set;
    this.factory = factory;
    this.use = use;
    Sample fixed = draw();
    samples =
        new Samples<>(
            List.of(
                () -> copy(draw()), //
                () -> copy(fixed)));
  }

  @Override
  public String name() {
    return set.getName() + ", private keys";
  }

  @Override
  public List<String> classes() {
    return List.of("random", "fixed");
  }

  @Override
  public Trial prepare(int inputClass, int sample) throws GeneralSecurityException {
    Sample chosen = samples.get(inputClass, sample);
    Inputs.Operation operation =
        use.open(factory.generatePrivate(new NtruPrivateKeySpec(set, chosen.rawKey())));
    byte[] ciphertext = chosen.ciphertext().clone();
    Trial trial = () -> operation.apply(ciphertext);
    trial.run();
    return trial;
  }

  private Sample draw() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(set);
    byte[] raw = factory.getKeySpec(keys.getPrivate(), NtruPrivateKeySpec.class).getEncoded();
    return new Sample(raw, use.seal(keys.getPublic()));
  }

  private static Sample copy(Sample sample) {
    return new Sample(sample.rawKey().clone(), sample.ciphertext().clone());
  }
}
