package org.ntrujca.jca.bouncycastle;

import java.io.IOException;
import java.security.InvalidKeyException;
import java.security.ProviderException;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.pqc.jcajce.provider.ntru.BCNTRUPublicKey;
import org.bouncycastle.pqc.jcajce.provider.ntruprime.BCNTRULPRimePublicKey;
import org.bouncycastle.pqc.jcajce.provider.ntruprime.BCSNTRUPrimePublicKey;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.StandIn;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.spec.NtruParameterSpec;

/**
 * Our public keys as subclasses of Bouncy Castle's, since its services take nothing else. Each is
 * serialised as the ordinary key, and equals both that and Bouncy Castle's own. The three repeat
 * one another, since each has its own superclass, whose methods an interface cannot override.
 */
final class PublicKeys {
  private PublicKeys() {}

  /** A key of another kind stays as it is. */
  static NtruPublicKey standIn(Kind kind, NtruPublicKey ordinary) {
    ParameterSet set = ParameterSets.named(ordinary.getParams().getName());
    if (!kind.has(set)) {
      return ordinary;
    }
    try {
      // Every version reads a key that is wrapped in an OCTET STRING.
      SubjectPublicKeyInfo info =
          new SubjectPublicKeyInfo(
              new AlgorithmIdentifier(new ASN1ObjectIdentifier(set.syntax().oid())),
              new DEROctetString(Keys.publicHalf(ordinary).raw()));
      return switch (kind) {
        case NTRU -> new Ntru(ordinary, info);
        case SNTRU_PRIME -> new SntruPrime(ordinary, info);
        case NTRU_LPRIME -> new NtruLprime(ordinary, info);
      };
    } catch (IOException | InvalidKeyException e) {
      throw new ProviderException("Bouncy Castle refuses a valid key", e);
    }
  }

  private static final class Ntru extends BCNTRUPublicKey implements NtruPublicKey, StandIn {
    private static final long serialVersionUID = 1;

    private final transient NtruPublicKey ordinary;

    Ntru(NtruPublicKey ordinary, SubjectPublicKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPublicKey ordinary() {
      return ordinary;
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || super.equals(other);
    }

    @Override
    public int hashCode() {
      return ordinary.hashCode();
    }

    private Object writeReplace() {
      return ordinary;
    }
  }

  private static final class SntruPrime extends BCSNTRUPrimePublicKey
      implements NtruPublicKey, StandIn {
    private static final long serialVersionUID = 1;

    private final transient NtruPublicKey ordinary;

    SntruPrime(NtruPublicKey ordinary, SubjectPublicKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPublicKey ordinary() {
      return ordinary;
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || super.equals(other);
    }

    @Override
    public int hashCode() {
      return ordinary.hashCode();
    }

    private Object writeReplace() {
      return ordinary;
    }
  }

  private static final class NtruLprime extends BCNTRULPRimePublicKey
      implements NtruPublicKey, StandIn {
    private static final long serialVersionUID = 1;

    private final transient NtruPublicKey ordinary;

    NtruLprime(NtruPublicKey ordinary, SubjectPublicKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPublicKey ordinary() {
      return ordinary;
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || super.equals(other);
    }

    @Override
    public int hashCode() {
      return ordinary.hashCode();
    }

    private Object writeReplace() {
      return ordinary;
    }
  }
}
