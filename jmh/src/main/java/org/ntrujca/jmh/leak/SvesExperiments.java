package org.ntrujca.jmh.leak;

import static org.ntrujca.jmh.leak.Samples.fixed;
import static org.ntrujca.spec.NtruParameterSpec.EES743EP1;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import org.ntrujca.Ntru;
import org.ntrujca.jmh.Uniform;
import org.ntrujca.jmh.leak.Forger.Check;
import org.ntrujca.jmh.leak.Samples.Source;
import org.ntrujca.spec.NtruPublicKeySpec;

/** The experiments on ees743ep1. */
final class SvesExperiments implements PrivateKeys.Use {
  private static final int MESSAGE_LENGTH = 32;
  private static final List<String> RANDOM_AND_FIXED = List.of("random", "fixed");

  private final SecureRandom random = new SecureRandom();
  private final KeyPair keys = Ntru.generateKeyPair(EES743EP1);
  private final Provider provider;
  private final KeyFactory factory;

  SvesExperiments(Provider provider) throws GeneralSecurityException {
    this.provider = provider;
    this.factory = KeyFactory.getInstance("NTRUSVES", provider);
  }

  Experiment privateKeys() throws GeneralSecurityException {
    return new PrivateKeys(EES743EP1, factory, this);
  }

  /** A message is its own salt. Salts that need a retry are left out, since a retry is public. */
  Experiment encryption() throws GeneralSecurityException {
    ChosenRandom salts = new ChosenRandom();
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic(), salts);
    Inputs.Operation encrypt =
        message -> {
          salts.choose(message);
          cipher.doFinal(message);
          return salts.sufficed();
        };
    Source<byte[]> messages =
        () -> {
          byte[] message = Uniform.bytes(MESSAGE_LENGTH, random);
          while (!encrypt.apply(message)) {
            random.nextBytes(message);
          }
          return message;
        };
    Samples<byte[]> samples = new Samples<>(List.of(messages, fixed(messages.next())));
    return new Inputs("ees743ep1, encrypted messages", RANDOM_AND_FIXED, samples, encrypt, true);
  }

  Experiment decryption() throws GeneralSecurityException {
    Source<byte[]> ciphertexts = () -> seal(keys.getPublic());
    byte[] zeros = Ntru.encrypt(keys.getPublic(), new byte[MESSAGE_LENGTH]);
    Samples<byte[]> samples = new Samples<>(List.of(ciphertexts, fixed(zeros)));
    return new Inputs(
        "ees743ep1, decrypted messages", RANDOM_AND_FIXED, samples, open(keys.getPrivate()), true);
  }

  /** Random bytes against a fixed ciphertext for each check, which fails that check alone. */
  Experiment rejection() throws GeneralSecurityException {
    byte[] rawPublic = factory.getKeySpec(keys.getPublic(), NtruPublicKeySpec.class).getEncoded();
    Forger forger = new Forger(rawPublic, random);
    List<String> classes = new ArrayList<>(List.of("random bytes"));
    List<Source<byte[]>> sources = new ArrayList<>(List.of(forger::noise));
    for (Check check : Check.values()) {
      classes.add("fails " + check);
      sources.add(fixed(forger.failing(check)));
    }
    return new Inputs(
        "ees743ep1, rejection", classes, new Samples<>(sources), open(keys.getPrivate()), false);
  }

  @Override
  public byte[] seal(PublicKey key) throws GeneralSecurityException {
    return Ntru.encrypt(key, Uniform.bytes(MESSAGE_LENGTH, random));
  }

  @Override
  public Inputs.Operation open(PrivateKey key) throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("NTRUSVES", provider);
    cipher.init(Cipher.DECRYPT_MODE, key);
    return ciphertext -> {
      try {
        cipher.doFinal(ciphertext);
        return true;
      } catch (BadPaddingException rejected) {
        return false;
      }
    };
  }
}
