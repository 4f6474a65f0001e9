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

/**
 * The {@code NTRUStream} cipher. A short output buffer changes nothing, so a retry works, and after
 * any other {@code doFinal} the next message begins.
 */
@SuppressWarnings("ByteBufferBackingArray") // Only of buffers that allocate() has just made.
final class StreamCipher extends NtruCipher {
  /**
   * The JDK's cipher streams make a new buffer whenever {@code getOutputSize} grows. Fed single
   * bytes, they would make one for every byte of a chunk; in steps of this size they make 16.
   */
  private static final int SIZE_STEP = 4096;

  private @Nullable Chunker chunker;

  /** What has spoilt this message. {@code update} cannot throw it, so {@code doFinal} does. */
  private @Nullable Exception failure;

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
      endMessage();
      chunker = null;
    }
    chunker =
        mode == Cipher.ENCRYPT_MODE || mode == Cipher.WRAP_MODE
            ? Streams.sealer(key, choice, random)
            : Streams.opener(key, choice);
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
    chunker().updateAad(aad);
  }

  @Override
  protected byte[] engineUpdate(byte[] input, int offset, int length) {
    byte[] output = allocate(updateSize(length));
    ByteBuffer out = ByteBuffer.wrap(output);
    update(BlockInput.view(input, offset, length), out);
    if (!out.hasRemaining()) {
      return output;
    }
    byte[] beforeTheBadChunk = Arrays.copyOf(output, out.position());
    Wipe.all(output);
    return beforeTheBadChunk;
  }

  @Override
  protected int engineUpdate(
      byte[] input, int offset, int length, byte @Nullable [] output, int outOffset)
      throws ShortBufferException {
    return engineUpdate(BlockInput.view(input, offset, length), OutputRoom.of(output, outOffset));
  }

  @Override
  protected int engineUpdate(ByteBuffer in, ByteBuffer out) throws ShortBufferException {
    OutputRoom.require(out, updateSize(in.remaining()));
    int start = out.position();
    update(in, out);
    return out.position() - start;
  }

  @Override
  protected byte[] engineDoFinal(byte @Nullable [] input, int offset, int length)
      throws AEADBadTagException {
    byte[] output = allocate(finalSize(length));
    finish(BlockInput.view(input, offset, length), ByteBuffer.wrap(output));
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
    OutputRoom.require(out, finalSize(in.remaining()));
    int start = out.position();
    finish(in, out);
    return out.position() - start;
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

  private void update(ByteBuffer in, ByteBuffer out) {
    try {
      if (failure == null) {
        chunker().update(in, out);
      }
    } catch (GeneralSecurityException e) {
      failure = e;
    } catch (RuntimeException e) {
      failure = e; // Input may have been lost, so the message must not be completed.
      throw e;
    }
    in.position(in.limit());
  }

  /** If it fails, it takes back what this call had written. */
  private void finish(ByteBuffer in, ByteBuffer out) throws AEADBadTagException {
    int start = out.position();
    boolean succeeded = false;
    try {
      update(in, out);
      throwFailure();
      chunker().finish(out);
      succeeded = true;
    } catch (InvalidKeyException destroyedSinceInit) {
      throw new IllegalStateException(destroyedSinceInit.getMessage(), destroyedSinceInit);
    } finally {
      if (!succeeded) {
        Chunker.takeBack(out, start, out.position() - start);
      }
      endMessage();
    }
  }

  private void throwFailure() throws AEADBadTagException {
    if (failure instanceof AEADBadTagException bad) {
      throw bad;
    }
    if (failure != null) {
      throw new IllegalStateException(failure.getMessage(), failure);
    }
  }

  private void endMessage() {
    failure = null;
    chunker().reset();
  }

  private long updateSize(int inputLength) {
    return failure == null ? chunker().updateSize(inputLength) : 0;
  }

  private long finalSize(int inputLength) {
    return failure == null ? chunker().finalSize(inputLength) : 0;
  }

  private Chunker chunker() {
    return Objects.requireNonNull(chunker, "Cipher calls init first");
  }

  private static byte[] allocate(long size) {
    if (size > Integer.MAX_VALUE) {
      throw new ProviderException("No array holds " + size + " bytes; pass the input in pieces");
    }
    return new byte[(int) size];
  }

  private static void requireNone(@Nullable Object params)
      throws InvalidAlgorithmParameterException {
    if (params != null) {
      throw new InvalidAlgorithmParameterException("NTRUStream takes no parameters");
    }
  }
}
