package org.ntrujca.jca.bouncycastle;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import org.bouncycastle.jcajce.spec.KTSParameterSpec;
import org.jspecify.annotations.Nullable;
import org.ntrujca.jca.BlockCipher;
import org.ntrujca.jca.KemOperation.Receiver;
import org.ntrujca.jca.KemOperation.Sender;
import org.ntrujca.jca.KeyWrapping;
import org.ntrujca.jca.Keys;
import org.ntrujca.jca.MultiplierChoice;
import org.ntrujca.jca.Scope;
import org.ntrujca.scheme.KemSet;

/**
 * The {@code Cipher} that wraps a key under a KEM. Under the name NTRU it is NTRUEncrypt's cipher
 * too. The key decides at every {@code init}, since the JDK picks a provider only at the first.
 */
final class WrappingCipher extends BlockCipher {
  private static final int DEFAULT_KEY_BITS = 256;

  /** RFC 5649 pads a key to a multiple of 8 bytes, and either RFC adds 8 more. */
  private static final int MAX_GROWTH = 15;

  private final Kind kind;
  private final Scope kems;
  private final boolean servesBlocks;
  private final MultiplierChoice choice;

  /** Only a block cipher has a mode. */
  private boolean servesKems = true;

  private @Nullable KemWrapping wrapping;

  WrappingCipher(Kind kind, Scope kems, boolean servesBlocks, MultiplierChoice choice) {
    super(Scope.CIPHERS, choice);
    this.kind = kind;
    this.kems = kems;
    this.servesBlocks = servesBlocks;
    this.choice = choice;
  }

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!servesBlocks) {
      throw new NoSuchAlgorithmException("This cipher has no mode");
    }
    super.engineSetMode(mode);
    servesKems = false;
  }

  @Override
  protected void engineInit(int mode, @Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    try {
      engineInit(mode, key, (AlgorithmParameterSpec) null, random);
    } catch (InvalidAlgorithmParameterException e) {
      throw new InvalidKeyException(e.getMessage(), e);
    }
  }

  @Override
  protected void engineInit(
      int mode,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    wrapping = null;
    forget();
    boolean wraps = mode == Cipher.WRAP_MODE || mode == Cipher.UNWRAP_MODE;
    Key ours = wraps ? Keys.ordinary(key, Scope.ANY, choice) : key;
    if (wraps && servesKems && (!servesBlocks || Keys.setOf(ours, choice) instanceof KemSet)) {
      wrapping =
          mode == Cipher.WRAP_MODE
              ? new KemWrapping.Wrap(Sender.of(ours, kems, choice, random), checked(params))
              : new KemWrapping.Unwrap(Receiver.of(ours, kems, choice), checked(params));
    } else if (servesBlocks) {
      super.engineInit(mode, ours, params, random);
    } else {
      throw new InvalidKeyException("This cipher only wraps and unwraps keys; Ntru.seal encrypts");
    }
  }

  private KTSParameterSpec checked(@Nullable AlgorithmParameterSpec params)
      throws InvalidAlgorithmParameterException {
    try {
      if (!((params != null ? params : byDefault()) instanceof KTSParameterSpec spec)) {
        throw new InvalidAlgorithmParameterException("A KEM's cipher takes a KTSParameterSpec");
      }
      Kdf.checkForWrapping(spec);
      return spec;
    } catch (LinkageError e) {
      throw OldBcprov.refusal(e);
    }
  }

  /** AES with padding. Bouncy Castle hashes the secret first, except in its NTRU. */
  private KTSParameterSpec byDefault() {
    KTSParameterSpec.Builder spec = new KTSParameterSpec.Builder("AES-KWP", DEFAULT_KEY_BITS);
    return (kind == Kind.NTRU ? spec.withNoKdf() : spec).build();
  }

  @Override
  protected int engineGetOutputSize(int inputLength) {
    if (wrapping instanceof KemWrapping.Wrap wrap) {
      return wrap.sender().key().set().ciphertextLength() + inputLength + MAX_GROWTH;
    }
    return wrapping != null ? inputLength : super.engineGetOutputSize(inputLength);
  }

  @Override
  protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
    return wrapping instanceof KemWrapping.Wrap wrap
        ? wrap.apply(Keys.encodingOf(key))
        : super.engineWrap(key);
  }

  @Override
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    return wrapping != null
        ? KeyWrapping.unwrap(wrapping::apply, wrapped, algorithm, type)
        : super.engineUnwrap(wrapped, algorithm, type);
  }
}
