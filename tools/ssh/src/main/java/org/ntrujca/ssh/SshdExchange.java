package org.ntrujca.ssh;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import org.apache.sshd.common.digest.BuiltinDigests;
import org.apache.sshd.common.digest.Digest;
import org.apache.sshd.common.kex.AbstractDH;
import org.apache.sshd.common.kex.DHFactory;
import org.apache.sshd.common.kex.KeyEncapsulationMethod;
import org.apache.sshd.common.kex.MontgomeryCurve;
import org.apache.sshd.common.kex.XDH;
import org.ntrujca.Encapsulation;

/**
 * Gives MINA SSHD's hybrid exchange our KEM. That library takes an {@code IllegalArgumentException}
 * for a peer's bad data, and ends the session.
 */
record SshdExchange(String name) implements DHFactory, KeyEncapsulationMethod {
  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean isSupported() {
    return MontgomeryCurve.x25519.isSupported();
  }

  @Override
  public boolean isGroupExchange() {
    return false;
  }

  @Override
  public AbstractDH create(Object... unused) throws Exception {
    // A raw secret keeps its leading zeros, which the other exchanges drop.
    return new XDH(MontgomeryCurve.x25519, /* raw= */ true) {
      @Override
      public KeyEncapsulationMethod getKeyEncapsulation() {
        return SshdExchange.this;
      }

      @Override
      public Digest getHash() {
        return BuiltinDigests.sha512.create();
      }
    };
  }

  @Override
  public Client getClient() {
    return new Receiver();
  }

  @Override
  public Server getServer() {
    return new Sender();
  }

  private static final class Receiver implements Client {
    @SuppressWarnings("NullAway.Init") // The library calls init first.
    private Sntrup761 key;

    @Override
    public void init() {
      key = new Sntrup761();
    }

    @Override
    public byte[] getPublicKey() {
      return key.publicKey();
    }

    @Override
    public int getEncapsulationLength() {
      return Sntrup761.CIPHERTEXT_LENGTH;
    }

    @Override
    public byte[] extractSecret(byte[] ciphertext) {
      try {
        return key.decapsulate(ciphertext);
      } catch (GeneralSecurityException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
    }
  }

  private static final class Sender implements Server {
    @SuppressWarnings("NullAway.Init") // The library calls init first.
    private Encapsulation sent;

    @Override
    public int getPublicKeyLength() {
      return Sntrup761.PUBLIC_KEY_LENGTH;
    }

    /** Takes both of the client's keys, and returns the X25519 one. */
    @Override
    public byte[] init(byte[] keys) {
      int end = Math.min(keys.length, Sntrup761.PUBLIC_KEY_LENGTH);
      try {
        sent = Sntrup761.encapsulate(Arrays.copyOf(keys, end));
      } catch (GeneralSecurityException e) {
        throw new IllegalArgumentException(e.getMessage(), e);
      }
      return Arrays.copyOfRange(keys, end, keys.length);
    }

    @Override
    public byte[] getSecret() {
      return sent.secret();
    }

    @Override
    public byte[] getEncapsulation() {
      return sent.ciphertext();
    }
  }
}
