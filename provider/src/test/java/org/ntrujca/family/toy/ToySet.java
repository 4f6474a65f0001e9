package org.ntrujca.family.toy;

import java.io.IOException;
import java.security.MessageDigest;
import java.security.spec.InvalidKeySpecException;
import java.util.List;
import org.ntrujca.encoding.Der;
import org.ntrujca.encoding.KeyInfo;
import org.ntrujca.kernel.Hash;
import org.ntrujca.kernel.Multiplier;
import org.ntrujca.ring.Ring;
import org.ntrujca.scheme.ByteSource;
import org.ntrujca.scheme.DecapsulationKey;
import org.ntrujca.scheme.EncapsulationKey;
import org.ntrujca.scheme.Family;
import org.ntrujca.scheme.KemSet;
import org.ntrujca.scheme.KeySyntax;
import org.ntrujca.scheme.ParameterSet;
import org.ntrujca.scheme.PrivateHalf;
import org.ntrujca.scheme.PublicHalf;
import org.ntrujca.scheme.RawKey;
import org.ntrujca.scheme.RawKeys;
import org.ntrujca.scheme.Scheme;
import org.ntrujca.scheme.SetStatus;

/**
 * A whole family with one set. It is a KEM in form only: the public key is the hash of the private
 * one, and the secret is the hash of the public key and a random ciphertext.
 */
public final class ToySet implements KemSet, Scheme, KeySyntax {
  private static final int LENGTH = 32;
  private static final ToySet TOY5 = new ToySet();

  public static final Family FAMILY = new Family("TOY", List.of(), List.of(TOY5), List.of("toy5"));

  @Override
  public String name() {
    return "toy5";
  }

  @Override
  public String algorithm() {
    return "TOY";
  }

  @Override
  public SetStatus status() {
    return SetStatus.STANDARD;
  }

  @Override
  public Ring ring() {
    return Ring.cyclic(5, 2048);
  }

  @Override
  public int ciphertextLength() {
    return LENGTH;
  }

  @Override
  public KeySyntax syntax() {
    return this;
  }

  @Override
  public Scheme scheme() {
    return this;
  }

  @Override
  public String oid() {
    return "2.999.5"; // in the arc for examples
  }

  @Override
  public KeyInfo writePublic(RawKey key) {
    return new KeyInfo(oid(), Der.wrap(key.bytes()));
  }

  @Override
  public KeyInfo writePrivate(RawKey key) {
    return writePublic(key);
  }

  @Override
  public RawKey readPublic(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    return new RawKey(this, Der.unwrap(info.content()));
  }

  @Override
  public RawKey readPrivate(KeyInfo info, List<ParameterSet> sets)
      throws IOException, InvalidKeySpecException {
    return readPublic(info, sets);
  }

  @Override
  public PrivateHalf generate(ByteSource random, Multiplier multiplier) {
    byte[] raw = new byte[LENGTH];
    random.nextBytes(raw);
    return new Receiver(raw);
  }

  @Override
  public PublicHalf importPublic(byte[] raw) throws InvalidKeySpecException {
    RawKeys.requirePublicLength(this, raw, LENGTH);
    return new Sender(raw.clone());
  }

  @Override
  public PrivateHalf importPrivate(byte[] raw, byte[] rawPublic, Multiplier multiplier)
      throws InvalidKeySpecException {
    RawKeys.requirePrivateLength(this, raw, LENGTH);
    return new Receiver(raw);
  }

  private static byte[] hash(byte[] first, byte[] second) {
    MessageDigest sha256 = Hash.SHA256.newDigest();
    sha256.update(first);
    return sha256.digest(second);
  }

  private static final class Sender implements EncapsulationKey {
    private final byte[] raw;

    Sender(byte[] raw) {
      this.raw = raw;
    }

    @Override
    public ParameterSet set() {
      return TOY5;
    }

    @Override
    public byte[] raw() {
      return raw.clone();
    }

    @Override
    public byte[] encapsulate(ByteSource random, Multiplier multiplier, byte[] secret) {
      byte[] ciphertext = new byte[LENGTH];
      random.nextBytes(ciphertext);
      System.arraycopy(hash(raw, ciphertext), 0, secret, 0, SECRET_LENGTH);
      return ciphertext;
    }
  }

  private static final class Receiver extends DecapsulationKey {
    private final Sender publicHalf;

    Receiver(byte[] raw) {
      super(raw);
      publicHalf = new Sender(hash(raw, raw));
    }

    @Override
    public EncapsulationKey publicHalf() {
      return publicHalf;
    }

    @Override
    public byte[] decapsulate(byte[] ciphertext, Multiplier multiplier) {
      return hash(publicHalf.raw, ciphertext);
    }

    @Override
    protected void wipe() {}
  }
}
