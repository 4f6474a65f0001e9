package org.ntrujca.fuzz;

import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.spec.InvalidKeySpecException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.bouncycastle.util.test.FixedSecureRandom;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.spec.NtruParameterSpec;
import org.ntrujca.spec.NtruPrivateKeySpec;
import org.ntrujca.spec.NtruPublicKeySpec;

/**
 * The same bytes give the same result on the Java kernel, on the native one and, in the standard
 * set of a KEM, on Bouncy Castle. That library checks no key, so it gets only those that we accept.
 */
final class Differential implements Target {
  /** What the input stands for. All else that an operation needs is a sample. */
  private enum Role {
    SEED_OF_A_KEY,
    SENDERS_RANDOMNESS,
    PUBLIC_KEY,
    PRIVATE_KEY,
    CIPHERTEXT
  }

  private interface Operation {
    byte @Nullable [] on(Implementation side) throws GeneralSecurityException;
  }

  private static final List<Role> ROLES = List.of(Role.values());

  /** More than any encapsulation reads. */
  private static final int RANDOM_LENGTH = 8192;

  private final OurKernel portable = new OurKernel(MultiplierChoice.named("java"));

  /** The native kernel, wherever that runs. */
  private final OurKernel fastest = new OurKernel(MultiplierChoice.named("auto"));

  private final Implementation bouncyCastle = new BouncyCastleKems();

  @Override
  public List<byte[]> seeds() throws GeneralSecurityException {
    List<byte[]> seeds = new ArrayList<>();
    for (NtruParameterSpec set : Samples.SETS) {
      for (Role role : ROLES) {
        if (role != Role.SEED_OF_A_KEY || Samples.isStandard(set)) {
          seeds.add(Input.of(sample(set, role), Samples.SETS.indexOf(set), ROLES.indexOf(role)));
        }
      }
    }
    return seeds;
  }

  private static byte[] sample(NtruParameterSpec set, Role role) throws GeneralSecurityException {
    return switch (role) {
      case SEED_OF_A_KEY, SENDERS_RANDOMNESS -> Samples.MESSAGE;
      case PUBLIC_KEY -> Samples.rawPublic(set);
      case PRIVATE_KEY -> Samples.rawPrivate(set);
      case CIPHERTEXT -> Samples.ciphertext(Samples.keys(set).getPublic());
    };
  }

  @Override
  public boolean accepts(byte[] bytes) throws GeneralSecurityException {
    Input input = new Input(bytes);
    NtruParameterSpec set = input.choose(Samples.SETS);
    Role role = input.choose(ROLES);
    byte[] rest = input.rest();
    return switch (role) {
      case SEED_OF_A_KEY ->
          agreeOnDraw(set, side -> side.generate(inner(set), Samples.random(rest)));
      case SENDERS_RANDOMNESS ->
          agreeOnDraw(
              set, side -> side.encrypt(Samples.keys(set).getPublic(), randomness(set, rest)));
      case PUBLIC_KEY -> agreeOnPublicKey(set, rest);
      case PRIVATE_KEY -> agreeOnPrivateKey(set, rest);
      case CIPHERTEXT -> {
        byte[] ciphertext = Arrays.copyOf(rest, set.ciphertextLength());
        yield agree(set, side -> side.decrypt(Samples.keys(set).getPrivate(), ciphertext));
      }
    };
  }

  /** A KEM takes the bytes themselves, ties and extremes included. A cipher may need many salts. */
  private static SecureRandom randomness(NtruParameterSpec set, byte[] bytes) {
    return Samples.isKem(set)
        ? new FixedSecureRandom(Arrays.copyOf(bytes, RANDOM_LENGTH))
        : Samples.random(bytes);
  }

  private boolean agreeOnPublicKey(NtruParameterSpec set, byte[] raw)
      throws GeneralSecurityException {
    PublicKey key;
    try {
      key = Samples.factory(set).generatePublic(new NtruPublicKeySpec(set, raw));
    } catch (InvalidKeySpecException e) {
      return Target.refused(e);
    }
    return agree(set, side -> side.encrypt(key, Samples.random()));
  }

  private boolean agreeOnPrivateKey(NtruParameterSpec set, byte[] raw)
      throws GeneralSecurityException {
    boolean standsAlone =
        Keys.privateHalf(Samples.keys(set).getPrivate(), portable.choice()).rawHoldsPublicHalf();
    byte[] rawPublic = standsAlone ? null : Samples.rawPublic(set);
    String objection = portable.objection(inner(set), raw, rawPublic);
    Target.check(
        Objects.equals(objection, fastest.objection(inner(set), raw, rawPublic)),
        "The kernels disagree on a private key");
    if (objection != null) {
      return false;
    }
    PrivateKey key =
        Samples.factory(set).generatePrivate(new NtruPrivateKeySpec(set, raw, rawPublic));
    byte[] genuine = sample(set, Role.CIPHERTEXT);
    byte[] forged = org.bouncycastle.util.Arrays.reverse(genuine); // Only this shows rho or s.
    agree(set, side -> side.decrypt(key, forged));
    return agree(set, side -> side.decrypt(key, genuine));
  }

  /**
   * To shuffle in HPS, Bouncy Castle takes the lowest bits of some sort keys from other bytes than
   * the designers' code does. Where two keys nearly tie, it makes another draw, which is as valid.
   */
  private boolean agreeOnDraw(NtruParameterSpec set, Operation operation)
      throws GeneralSecurityException {
    return set.getName().startsWith("ntruhps")
        ? onBothKernels(set, operation) != null
        : agree(set, operation);
  }

  /** Returns whether they gave a result, and not a refusal. */
  private boolean agree(NtruParameterSpec set, Operation operation)
      throws GeneralSecurityException {
    byte[] result = onBothKernels(set, operation);
    if (Samples.isKem(set) && Samples.isStandard(set)) {
      Target.check(
          Arrays.equals(result, operation.on(bouncyCastle)), "Bouncy Castle disagrees in " + set);
    }
    return result != null;
  }

  private byte @Nullable [] onBothKernels(NtruParameterSpec set, Operation operation)
      throws GeneralSecurityException {
    byte[] result = operation.on(portable);
    Target.check(Arrays.equals(result, operation.on(fastest)), "The kernels disagree in " + set);
    return result;
  }

  private static ParameterSet inner(NtruParameterSpec set) {
    return ParameterSets.named(set.getName());
  }
}
