package org.ntrujca.ssh;

import static org.bouncycastle.util.Arrays.concatenate;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.apache.sshd.common.digest.BuiltinDigests;
import org.apache.sshd.common.digest.Digest;
import org.apache.sshd.common.kex.AbstractDH;
import org.apache.sshd.common.kex.DHFactory;
import org.apache.sshd.common.kex.KeyEncapsulationMethod;
import org.apache.sshd.common.kex.MontgomeryCurve;
import org.apache.sshd.common.kex.XDH;
import org.bouncycastle.math.ec.rfc7748.X25519;
import org.ntrujca.Encapsulation;

/**
 * A server's exchange that draws again until its secrets have some rare form.
 *
 * @param wanted a test of the X25519 secret and of K; K is null while only the first is known
 * @param damage what happens to the ciphertext before it is sent
 */
record RiggedExchange(BiPredicate<byte[], byte[]> wanted, UnaryOperator<byte[]> damage)
    implements DHFactory {
  @Override
  public String getName() {
    return Login.EXCHANGE;
  }

  @Override
  public boolean isSupported() {
    return true;
  }

  @Override
  public boolean isGroupExchange() {
    return false;
  }

  @Override
  public AbstractDH create(Object... unused) throws Exception {
    return new Draws();
  }

  private final class Draws extends XDH
      implements KeyEncapsulationMethod, KeyEncapsulationMethod.Server {
    /** The library asks for this array before the client has spoken, and reads it after. */
    private final byte[] point = new byte[X25519.POINT_SIZE];

    private final byte[] agreed = new byte[X25519.POINT_SIZE];
    private Encapsulation sent;

    Draws() throws Exception {
      super(MontgomeryCurve.x25519, true);
    }

    @Override
    public byte[] init(byte[] keys) {
      byte[] scalar = new byte[X25519.SCALAR_SIZE];
      do {
        X25519.generatePrivateKey(new SecureRandom(), scalar);
        X25519.calculateAgreement(scalar, 0, keys, getPublicKeyLength(), agreed, 0);
      } while (!wanted.test(agreed, null));
      X25519.generatePublicKey(scalar, 0, point, 0);
      try {
        MessageDigest sha512 = MessageDigest.getInstance("SHA-512");
        do {
          sent = Sntrup761.encapsulate(Arrays.copyOf(keys, getPublicKeyLength()));
        } while (!wanted.test(agreed, sha512.digest(concatenate(sent.secret(), agreed))));
      } catch (GeneralSecurityException e) {
        throw new AssertionError(e);
      }
      return Arrays.copyOfRange(keys, getPublicKeyLength(), keys.length);
    }

    @Override
    protected byte[] calculateE() {
      return point;
    }

    @Override
    protected byte[] calculateK() {
      return agreed;
    }

    @Override
    public byte[] getSecret() {
      return sent.secret();
    }

    @Override
    public byte[] getEncapsulation() {
      return damage.apply(sent.ciphertext());
    }

    @Override
    public int getPublicKeyLength() {
      return Sntrup761.PUBLIC_KEY_LENGTH;
    }

    @Override
    public KeyEncapsulationMethod getKeyEncapsulation() {
      return this;
    }

    @Override
    public Server getServer() {
      return this;
    }

    @Override
    public KeyEncapsulationMethod.Client getClient() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Digest getHash() {
      return BuiltinDigests.sha512.create();
    }
  }
}
