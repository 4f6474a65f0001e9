package org.ntrujca.jca.bouncycastle;

import java.io.IOException;
import java.security.ProviderException;
import javax.security.auth.DestroyFailedException;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.pqc.jcajce.provider.ntru.BCNTRUPrivateKey;
import org.bouncycastle.pqc.jcajce.provider.ntruprime.BCNTRULPRimePrivateKey;
import org.bouncycastle.pqc.jcajce.provider.ntruprime.BCSNTRUPrimePrivateKey;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.interfaces.NtruPrivateKey;
import org.ntrujca.interfaces.NtruPublicKey;
import org.ntrujca.jca.StandIn;
import org.ntrujca.ring.Wipe;
import org.ntrujca.spec.NtruParameterSpec;

/** The private halves of {@link PublicKeys}. Destruction cannot reach the superclass's copy. */
final class PrivateKeys {
  private PrivateKeys() {}

  /** A key of another kind stays as it is. */
  static NtruPrivateKey standIn(Kind kind, NtruPrivateKey ordinary) {
    if (!kind.has(ParameterSets.named(ordinary.getParams().getName()))) {
      return ordinary;
    }
    byte[] encoded = ordinary.getEncoded();
    try {
      PrivateKeyInfo info = PrivateKeyInfo.getInstance(encoded);
      return switch (kind) {
        case NTRU -> new Ntru(ordinary, info);
        case SNTRU_PRIME -> new SntruPrime(ordinary, info);
        case NTRU_LPRIME -> new NtruLprime(ordinary, info);
      };
    } catch (IOException e) {
      throw new ProviderException("Bouncy Castle refuses a valid key", e);
    } finally {
      Wipe.all(encoded);
    }
  }

  /** What no superclass defines. */
  private interface Half extends NtruPrivateKey, StandIn {
    @Override
    NtruPrivateKey ordinary();

    Kind kind();

    @Override
    default NtruPublicKey getPublicKey() {
      return PublicKeys.standIn(kind(), ordinary().getPublicKey());
    }

    @Override
    default void destroy() throws DestroyFailedException {
      ordinary().destroy();
    }

    @Override
    default boolean isDestroyed() {
      return ordinary().isDestroyed();
    }
  }

  private static final class Ntru extends BCNTRUPrivateKey implements Half {
    private static final long serialVersionUID = 1;

    private final transient NtruPrivateKey ordinary;

    Ntru(NtruPrivateKey ordinary, PrivateKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPrivateKey ordinary() {
      return ordinary;
    }

    @Override
    public Kind kind() {
      return Kind.NTRU;
    }

    @Override
    public byte[] getEncoded() {
      return ordinary.getEncoded();
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || (!(other instanceof StandIn) && super.equals(other));
    }

    @Override
    public int hashCode() {
      return ordinary.hashCode();
    }

    private Object writeReplace() {
      return ordinary;
    }
  }

  private static final class SntruPrime extends BCSNTRUPrimePrivateKey implements Half {
    private static final long serialVersionUID = 1;

    private final transient NtruPrivateKey ordinary;

    SntruPrime(NtruPrivateKey ordinary, PrivateKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPrivateKey ordinary() {
      return ordinary;
    }

    @Override
    public Kind kind() {
      return Kind.SNTRU_PRIME;
    }

    @Override
    public byte[] getEncoded() {
      return ordinary.getEncoded();
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || (!(other instanceof StandIn) && super.equals(other));
    }

    @Override
    public int hashCode() {
      return ordinary.hashCode();
    }

    private Object writeReplace() {
      return ordinary;
    }
  }

  private static final class NtruLprime extends BCNTRULPRimePrivateKey implements Half {
    private static final long serialVersionUID = 1;

    private final transient NtruPrivateKey ordinary;

    NtruLprime(NtruPrivateKey ordinary, PrivateKeyInfo info) throws IOException {
      super(info);
      this.ordinary = ordinary;
    }

    @Override
    public NtruPrivateKey ordinary() {
      return ordinary;
    }

    @Override
    public Kind kind() {
      return Kind.NTRU_LPRIME;
    }

    @Override
    public byte[] getEncoded() {
      return ordinary.getEncoded();
    }

    @Override
    public NtruParameterSpec getParams() {
      return ordinary.getParams();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return ordinary.equals(other) || (!(other instanceof StandIn) && super.equals(other));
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
