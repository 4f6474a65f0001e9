package org.ntrujca.scheme.dialect;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.kernel.Kernel;
import org.ntrujca.params.DialectSet;
import org.ntrujca.ring.Ring;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.Backend;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.MissingPublicHalfException;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.sves.FastTrapdoor;
import org.ntrujca.scheme.sves.KeyEquation;
import org.ntrujca.scheme.sves.KeySampler;
import org.ntrujca.scheme.sves.SvesPrivateKey;
import org.ntrujca.scheme.sves.SvesPublicKey;
import org.ntrujca.scheme.sves.TermOrder;
import org.ntrujca.scheme.sves.Trapdoor;

/** The keys of a {@link DialectSet}. New ones always have h = 3·g/f. */
public final class DialectScheme implements Scheme {
  private final DialectSet set;
  private final Dialect dialect;

  public DialectScheme(DialectSet set) {
    this.set = set;
    this.dialect = Dialect.of(set);
  }

  @Override
  public PrivateHalf generate(ByteSource random, Backend backend) {
    Kernel kernel = backend.kernel();
    KeySampler sampler = new KeySampler(set, kernel.conversions(), random);
    KeyEquation equation = new KeyEquation(set.ring(), backend);
    for (int attempt = 0; attempt < KeySampler.MAX_ATTEMPTS; attempt++) {
      SparsePolynomial bigF = sampler.draw(set.weightsOfF());
      boolean usable =
          set.hasFastKeys()
              ? equation.acceptFast(bigF)
              : suitsTheLibrary(kernel, bigF) && equation.acceptPlain(bigF);
      Trapdoor trapdoor = usable ? trapdoorOf(kernel, bigF) : null;
      if (trapdoor != null) {
        DialectKeys keys = new DialectKeys(dialect, kernel);
        SvesPublicKey publicKey = keys.writePublic(equation.solve(drawG(kernel, sampler)));
        TermOrder.ascending(kernel, bigF); // as Bouncy Castle lists them
        return new SvesPrivateKey(publicKey, trapdoor, keys.writePrivate(publicKey, bigF));
      }
      bigF.wipe();
    }
    throw KeySampler.repeatingRandomness();
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    return new DialectKeys(dialect, Backend.JAVA.kernel()).readPublic(raw);
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Backend backend)
      throws InvalidKeySpecException {
    DialectKeys keys = new DialectKeys(dialect, backend.kernel());
    int split = keys.publicLength();
    boolean isPair = dialect.storesPairs() && raw.length == split + keys.privateLength();
    byte[] rawPrivate = Arrays.copyOfRange(raw, isPair ? split : 0, raw.length);

    SparsePolynomial bigF = null;
    try {
      bigF = keys.readSecret(rawPrivate);
      byte[] ownPublic =
          isPair || dialect.privateKeyHoldsH() ? Arrays.copyOf(raw, split) : rawPublic;
      if (ownPublic == null) {
        throw new MissingPublicHalfException(set);
      }
      RawKeys.requireOwnPublicHalf(rawPublic, ownPublic);
      SvesPublicKey publicKey = keys.readPublic(ownPublic);
      Trapdoor trapdoor = trapdoorOf(backend.kernel(), bigF);
      if (trapdoor == null) {
        throw new InvalidKeySpecException("The private key has no inverse modulo 3");
      }
      return new SvesPrivateKey(publicKey, trapdoor, rawPrivate)
          .validated(backend, dialect.factorOf(publicKey.h(backend)));
    } catch (InvalidKeySpecException e) {
      Wipe.all(rawPrivate);
      if (bigF != null) {
        bigF.wipe();
      }
      throw e;
    }
  }

  private @Nullable Trapdoor trapdoorOf(Kernel kernel, SparsePolynomial bigF) {
    return set.hasFastKeys()
        ? new FastTrapdoor(set.ring(), bigF)
        : PlainTrapdoor.of(set.ring(), kernel, bigF);
  }

  private boolean suitsTheLibrary(Kernel kernel, SparsePolynomial plainF) {
    Ring ternary = set.ring().modulo(3);
    short[] f = ternary.zero();
    kernel.arithmetic(ternary).expand(plainF, f);
    boolean suits = LibraryInversion.succeeds(f);
    Wipe.all(f);
    return suits;
  }

  /** The Java libraries insist on an invertible g. libntru's has g(1) = 0, so it never is. */
  private SparsePolynomial drawG(Kernel kernel, KeySampler sampler) {
    for (int attempt = 0; attempt < KeySampler.MAX_ATTEMPTS; attempt++) {
      SparsePolynomial g = sampler.draw(Weights.flat(set.weightOfG()));
      if (set.weightOfG() % 2 == 0 || isInvertible(kernel, g)) {
        return g;
      }
      g.wipe();
    }
    throw KeySampler.repeatingRandomness();
  }

  private boolean isInvertible(Kernel kernel, SparsePolynomial g) {
    short[] inverse = set.ring().zero();
    boolean invertible = KeyEquation.invert(kernel.arithmetic(set.ring()), g, inverse);
    Wipe.all(inverse);
    return invertible;
  }
}
