package org.ntrujca.jca;

import java.nio.ByteBuffer;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Objects;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.NoSuchPaddingException;
import javax.crypto.ShortBufferException;
import org.jspecify.annotations.Nullable;
import org.ntrujca.ring.Wipe;
import org.ntrujca.stream.Chunker;
import org.ntrujca.stream.Overlap;

/**
 * The {@code NTRUStream} cipher. After a {@code doFinal} that succeeds or finds bad data, the next
 * message begins; {@link MessageGuard} rules on other failures.
 */
final class StreamCipher extends NtruCipher {
  /**
   * The JDK's cipher streams make a new buffer whenever {@code getOutputSize} grows. Fed single
   * bytes, they would make one for every byte of a chunk; in steps of this size they make 16.
   */
  private static final int SIZE_STEP = 4096;

  private @Nullable Chunker chunker;

  /** Whether the chunker has had its {@code doFinal}, so that the next call needs another. */
  private boolean spent;

  /** Why this message is refused. {@code update} cannot throw it, so {@code doFinal} does. */
  private @Nullable GeneralSecurityException refusal;

  StreamCipher(MultiplierChoice choice) {
    super(choice);
  }

  @Override
  protected void engineSetMode(String mode) throws NoSuchAlgorithmException {
    if (!mode.equalsIgnoreCase("None") && !mode.equalsIgnoreCase("ECB")) {
      throw new NoSuchAlgorithmException("NTRUStream has no mode " + mode);
    }
  }

  @Override
  protected void engineSetPadding(String padding) throws NoSuchPaddingException {
    if (!padding.equalsIgnoreCase("NoPadding")) {
      throw new NoSuchPaddingException("NTRUStream has no padding " + padding);
    }
  }

  /** Exact for a whole message, and for a {@code doFinal} without input. */
  @Override
  protected int engineGetOutputSize(int inputLength) {
    long size = finalSize(inputLength);
    if (inputLength > 0 && chunker().isStarted()) {
      size += Math.floorMod(-size, SIZE_STEP);
    }
    return (int) Math.min(size, Integer.MAX_VALUE);
  }

  @Override
  protected void engineInit(int mode, @Nullable Key key, @Nullable SecureRandom random)
      throws InvalidKeyException {
    if (chunker != null) {
      chunker.wipe();
      chunker = null;
    }
    chunker =
        mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE
            ? Streams.sealer(key, choice, random)
            : Streams.opener(key, choice);
    spent = false;
    refusal = null;
    guard.leaveEnded();
  }

  @Override
  protected void engineInit(
      int mode,
      @Nullable Key key,
      @Nullable AlgorithmParameterSpec params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    requireNone(params);
    engineInit(mode, key, random);
  }

  @Override
  protected void engineInit(
      int mode,
      @Nullable Key key,
      @Nullable AlgorithmParameters params,
      @Nullable SecureRandom random)
      throws InvalidKeyException, InvalidAlgorithmParameterException {
    requireNone(params);
    engineInit(mode, key, random);
  }

  @Override
  protected void engineUpdateAAD(byte[] aad, int offset, int length) {
    engineUpdateAAD(ByteBuffer.wrap(aad, offset, length));
  }

  @Override
  protected void engineUpdateAAD(ByteBuffer aad) {
    guard.enter();
    if (chunker().isStarted()) {
      guard.leaveUnchanged();
      throw new IllegalStateException("Associated data must come before the message");
    }
    chunker().updateAad(aad);
    guard.leaveBegun();
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    guard.enter();
    byte[] output = Chunker.allocate(updateSize(length));
    int written = update(BlockInput.view(input, offset, length), ByteBuffer.wrap(output));
    if (written < output.length) {
      byte[] beforeTheBadChunk = Arrays.copyOf(output, written);
      Wipe.all(output);
      output = beforeTheBadChunk;
    }
    guard.leaveBegun();
    return output;
  }

  @Override
  protected int engineUpdate(
      byte[] input, int offset, int length, byte @Nullable [] output, int outOffset)
      throws ShortBufferException {
    return engineUpdate(BlockInput.view(input, offset, length), OutputRoom.of(output, outOffset));
  }

  @Override
  protected int engineUpdate(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
    guard.enter();
    OutputRoom.require(out, updateSize(in.remaining()), guard);
    int written = update(in, out);
    guard.leaveBegun();
    return written;
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws AEADBadTagException {
    guard.enterLast();
    byte[] output = Chunker.allocate(finalSize(length));
    finish(BlockInput.view(input, offset, length), ByteBuffer.wrap(output));
    guard.leaveEnded();
    return output;
  }

  @Override
  protected int engineDoFinal(
      byte @Nullable [] input, int offset, int length, byte @Nullable [] output, int outOffset)
      throws ShortBufferException, AEADBadTagException {
    return engineDoFinal(BlockInput.view(input, offset, length), OutputRoom.of(output, outOffset));
  }

  @Override
  protected int engineDoFinal(ByteBuffer in, ByteBuffer out)
      throws ShortBufferException, AEADBadTagException {
    guard.enterLast();
    long size = finalSize(in.remaining());
    OutputRoom.require(out, size, guard);
    if (Overlap.isPossible(in, out, (int) size)) {
      guard.forbidRepeat();
    }
    // The caller's positions move only on success.
    int written = finish(in.slice(), out.slice());
    in.position(in.limit());
    out.position(out.position() + written);
    guard.leaveEnded();
    return written;
  }

  @Override
  protected byte[] engineWrap(Key key) throws InvalidKeyException {
    try {
      return apply(Keys.encodingOf(key));
    } catch (AEADBadTagException e) {
      throw new ProviderException("Only decryption checks a tag", e);
    }
  }

  @Override
  protected Key engineUnwrap(byte[] wrapped, String algorithm, int type)
      throws InvalidKeyException, NoSuchAlgorithmException {
    return KeyWrapping.unwrap(this::apply, wrapped, algorithm, type);
  }

  /** Unlike {@code doFinal}, wrapping may say that a key is invalid. */
  private byte[] apply(byte[] whole) throws AEADBadTagException, InvalidKeyException {
    try {
      return engineDoFinal(whole, 0, whole.length);
    } catch (IllegalStateException e) {
      if (e.getCause() instanceof InvalidKeyException destroyedSinceInit) {
        throw destroyedSinceInit;
      }
      throw e;
    }
  }

  /** Returns how much it wrote. */
  private int update(ByteBuffer in, ByteBuffer out) {
    Chunker message = chunker();
    int start = out.position();
    try {
      if (refusal == null) {
        message.update(in, out);
      }
    } catch (GeneralSecurityException e) {
      refusal = e;
      message.wipe();
    } catch (RuntimeException | Error e) {
      message.wipe();
      throw e;
    }
    in.position(in.limit());
    return out.position() - start;
  }

  /** Writes from the start of the output and returns how much. A failure takes that back. */
  private int finish(ByteBuffer in, ByteBuffer out) throws AEADBadTagException {
    Chunker message = chunker();
    GeneralSecurityException failure = refusal;
    refusal = null;
    spent = true;
    if (failure == null) {
      try {
        message.finish(in, out);
        return out.position();
      } catch (GeneralSecurityException e) {
        failure = e;
      }
    }
    guard.leaveEnded();
    if (failure instanceof AEADBadTagException badData) {
      SwallowedFailure.prevent(badData);
      throw badData;
    }
    throw new IllegalStateException(failure.getMessage(), failure); // The key has been destroyed.
  }

  private long updateSize(int inputLength) {
    return refusal == null ? chunker().updateSize(inputLength) : 0;
  }

  private long finalSize(int inputLength) {
    return refusal == null ? chunker().finalSize(inputLength) : 0;
  }

  private Chunker chunker() {
    Objects.requireNonNull(chunker, "Cipher calls init first");
    if (spent) {
      chunker = chunker.next();
      spent = false;
    }
    return chunker;
  }

  private static void requireNone(@Nullable Object params)
      throws InvalidAlgorithmParameterException {
    if (params != null) {
      throw new InvalidAlgorithmParameterException("NTRUStream takes no parameters");
    }
  }
}
