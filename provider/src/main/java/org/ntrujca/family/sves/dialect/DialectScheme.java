package org.ntrujca.family.sves.dialect;

import java.security.spec.InvalidKeySpecException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.sves.FastTrapdoor;
import org.ntrujca.family.sves.KeyEquation;
import org.ntrujca.family.sves.KeySampler;
import org.ntrujca.family.sves.SvesPrivateKey;
import org.ntrujca.family.sves.SvesPublicKey;
import org.ntrujca.family.sves.TermOrder;
import org.ntrujca.family.sves.Trapdoor;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.ring.Weights;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.MissingPublicHalfException;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.Workspace;

/** The keys of a {@link DialectSet}. New ones always have h = 3·g/f. */
final class DialectScheme implements Scheme {
  private final DialectSet set;
  private final Dialect dialect;
  private final DialectKeys keys;

  DialectScheme(DialectSet set) {
    this.set = set;
    this.dialect = Dialect.of(set);
    this.keys = new DialectKeys(dialect);
  }

  @Override
  public PrivateHalf generate(ByteSource random, Multiplier multiplier) {
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      KeySampler sampler = new KeySampler(set, random, work);
      SparsePolynomial bigF;
      short[] inverseOfF;
      Trapdoor f;
      do {
        bigF = sampler.draw(set.weightsOfF());
        inverseOfF = invert(bigF, work);
        f = inverseOfF == null ? null : trapdoorOf(bigF, work);
      } while (inverseOfF == null || f == null);
      short[] h = KeyEquation.solve(drawG(sampler, work), inverseOfF, work);

      SvesPublicKey publicKey = keys.writePublic(h, work);
      TermOrder.ascending(bigF, work); // as Bouncy Castle lists them
      byte[] raw = keys.writePrivate(publicKey, bigF, work);
      return new SvesPrivateKey(publicKey, f, raw, dialect.privateKeyHoldsH());
    }
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    return keys.readPublic(raw);
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte @Nullable [] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    int split = keys.publicLength();
    boolean isPair = dialect.storesPairs() && raw.length == split + keys.privateLength();
    try (Workspace work = new Workspace(set.ring(), multiplier)) {
      byte[] rawPrivate = isPair ? work.copyOf(raw, split, raw.length) : raw;
      SparsePolynomial bigF = keys.readSecret(rawPrivate, work);
      byte[] ownPublic =
          isPair || dialect.privateKeyHoldsH() ? Arrays.copyOf(raw, split) : rawPublic;
      if (ownPublic == null) {
        throw new MissingPublicHalfException(set);
      }
      RawKeys.requireOwnPublicHalf(rawPublic, ownPublic);
      SvesPublicKey publicKey = keys.readPublic(ownPublic);
      Trapdoor f = trapdoorOf(bigF, work);
      if (f == null) {
        throw new InvalidKeySpecException("The private key has no inverse modulo 3");
      }
      int factor = dialect.factorOf(publicKey.h(work.conversions()));
      return new SvesPrivateKey(publicKey, f, rawPrivate, dialect.privateKeyHoldsH())
          .validated(factor, weight -> weight > 0, work);
    }
  }

  /** The inverse of f modulo q, or null if there is none or the library could not load this key. */
  private short @Nullable [] invert(SparsePolynomial bigF, Workspace work) {
    if (set.hasFastKeys()) {
      return KeyEquation.invertFast(bigF, work);
    }
    return LibraryInversion.succeeds(work.expand(bigF, 3)) ? inverseOf(bigF, work) : null;
  }

  private @Nullable Trapdoor trapdoorOf(SparsePolynomial bigF, Workspace work) {
    return set.hasFastKeys() ? new FastTrapdoor(set.ring(), bigF) : PlainTrapdoor.of(bigF, work);
  }

  /** The Java libraries insist on an invertible g. libntru's has g(1) = 0, so it never is. */
  private SparsePolynomial drawG(KeySampler sampler, Workspace work) {
    SparsePolynomial g;
    do {
      g = sampler.draw(Weights.flat(set.weightOfG()));
    } while (set.weightOfG() % 2 != 0 && inverseOf(g, work) == null);
    return g;
  }

  private short @Nullable [] inverseOf(SparsePolynomial polynomial, Workspace work) {
    int q = set.ring().q();
    return work.inverse(work.expand(polynomial, q), q);
  }
}
