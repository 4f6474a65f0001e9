package org.ntrujca.jca;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Objects;
import javax.crypto.BadPaddingException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.family.ParameterSets;
import org.ntrujca.jca.BlockOperation.Decryption;
import org.ntrujca.jca.BlockOperation.Encryption;
import org.ntrujca.ring.Wipe;
import org.ntrujca.scheme.ParameterSet;

/**
 * The {@code Cipher} of the cipher sets: one block for each {@code doFinal}. All input is copied
 * before any output is written, so the two may overlap in any way. {@link MessageGuard} rules on
 * unforeseen failures.
 */
public class BlockCipher extends NtruCipher {
  private static final byte[] NO_OUTPUT = {};

  private Scope scope;
  private @Nullable BlockOperation operation;
  private BlockInput input = new BlockInput(0);

  protected BlockCipher(Scope scope, MultiplierChoice choice) {
    super(choice);
    this.scope = scope;
  }

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (mode.equalsIgnoreCase("ECB") || mode.equalsIgnoreCase("None")) {
      return;
    }
    scope = Scope.of(scope.setNamed(mode, NoSuchAlgorithmException::new));
  }

  /** Some frameworks insist on NoPadding. SVES padding is applied in either case. */
  @Override
  protected void engineSetPadding(String padding) throws NoSuchPaddingException {
    if (!padding.equalsIgnoreCase("SVES") && !padding.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("The padding of this cipher is SVES, not " + padding);
    }
  }

  @Override
  protected int engineGetOutputSize(int inputLength) {
    return operation().maxOutputLength();
  }

  @Override
  protected void engineInit(int mode, @Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    start(mode, key, random);
  }

  private void start(int mode, @Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    forget();
    operation =
        mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE
            ? Encryption.of(key, scope, choice, random)
            : Decryption.of(key, scope, choice);
    input = new BlockInput(operation.maxInputLength());
    guard.leaveEnded();
  }

  /** Drops the key and the message. */
  protected final void forget() {
    input.clear();
    operation = null;
  }

  /** The key names the set, so parameters can only repeat it. */
  @Override
  protected void engineInit(
      int mode,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    start(mode, key, random);
    ParameterSet set = operation().set;
    if (params != null && !ParameterSets.isNameOf(params, set)) {
      throw new InvalidAlgorithmParameterException(
          "This cipher takes no parameters but the key's own set, " + set.name());
    }
  }

  @Override
  protected void engineInit(
      int mode,
      @Nullable Key key,
      @Nullable AlgorithmParameters params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    if (params != null) {
      throw new InvalidAlgorithmParameterException("This cipher takes no AlgorithmParameters");
    }
    engineInit(mode, key, random);
  }

  @Override
  protected byte[] engineUpdate(byte[] piece, int offset, int length) {
    update(BlockInput.view(piece, offset, length));
    return NO_OUTPUT;
  }

  @Override
  protected int engineUpdate(byte[] piece, int offset, int length, byte[] output, int outOffset) {
    update(BlockInput.view(piece, offset, length));
    return 0;
  }

  @Override
  protected int engineUpdate(ByteBuffer piece, ByteBuffer output) {
    update(piece);
    return 0;
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] last, int offset, int length)
      throws IllegalBlockSizeException, BadPaddingException {
    guard.enterLast();
    byte[] result = finish(BlockInput.view(last, offset, length));
    endMessage();
    return result;
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] last, int offset, int length, byte @Nullable [] output, int outOffset)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    return engineDoFinal(BlockInput.view(last, offset, length), OutputRoom.of(output, outOffset));
  }

  /** Needs room only for the actual result. A short buffer changes nothing, so a retry works. */
  @Override
  protected int engineDoFinal(ByteBuffer last, ByteBuffer output)
      throws ShortBufferException, IllegalBlockSizeException, BadPaddingException {
    guard.enterLast();
    if (operation() instanceof Encryption encryption) {
      OutputRoom.require(output, encryption.maxOutputLength(), guard); // before a salt is spent
    }
    byte[] result = finish(last);
    try {
      OutputRoom.require(output, result.length, guard);
      output.put(result);
      last.position(last.limit());
      endMessage();
      return result.length;
    } finally {
      Wipe.all(result);
    }
  }

  @Override
  protected byte[] engineWrap(Key key) throws IllegalBlockSizeException, InvalidKeyException {
    return ((Encryption) operation()).apply(Keys.encodingOf(key));
  }

  @Override
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    return KeyWrapping.unwrap(operation()::apply, wrapped, algorithm, type);
  }

  /** Fails as soon as a message is too long, so that no caller feeds it gigabytes in vain. */
  private void update(ByteBuffer piece) {
    guard.enter();
    input.append(piece);
    guard.leaveBegun();
    if (operation() instanceof Encryption encryption && isAbandoned()) {
      throw new IllegalStateException(encryption.describeExcess(input.length()));
    }
  }

  /**
   * Whether {@code update} has refused the current message. No part of it is then encrypted: later
   * pieces and a bare {@code doFinal} fail too, and a {@code doFinal} with input is a new message.
   */
  private boolean isAbandoned() {
    return operation() instanceof Encryption && input.length() > operation().maxInputLength();
  }

  /** Computes the result. Keeps the input, for a retry, unless it fails. */
  private byte[] finish(ByteBuffer last) throws IllegalBlockSizeException, BadPaddingException {
    if (isAbandoned() && last.hasRemaining()) {
      input.clear();
    }
    byte[] whole = NO_OUTPUT;
    try {
      operation().checkLength(input.length() + last.remaining());
      whole = input.joinedWith(last);
      return operation().apply(whole);
    } catch (IllegalBlockSizeException | BadPaddingException badData) {
      endMessage();
      SwallowedFailure.prevent(badData);
      throw badData;
    } catch (InvalidKeyException destroyedSinceInit) {
      endMessage();
      throw new IllegalStateException(destroyedSinceInit.getMessage(), destroyedSinceInit);
    } catch (RuntimeException | Error e) {
      input.clear();
      throw e;
    } finally {
      Wipe.all(whole);
    }
  }

  private void endMessage() {
    input.clear();
    guard.leaveEnded();
  }

  private BlockOperation operation() {
    return Objects.requireNonNull(operation, "Cipher calls init first");
  }
}
