package org.ntrujca.kernel;

import java.util.List;
import java.util.Optional;
import org.ntrujca.ring.Ring;

/**
 * A constant-time implementation of all the costly operations: no content of an array reaches a
 * branch, an address, a division or a loop bound. Lengths, rings and weights are public.
 */
public interface Kernel {
  int STREAM_KEY_LENGTH = 32;

  /** The first is the kernel's own arithmetic. Any others are for study, and may leak timing. */
  List<Multiplier> multipliers();

  default Multiplier ownMultiplier() {
    return multipliers().get(0);
  }

  /** The arithmetic of the ring of any parameter set, or of that ring modulo 3. Cheap to call. */
  Arithmetic arithmetic(Ring ring);

  Conversions conversions();

  /** Sorts signed words into ascending order. */
  void sort(int[] words);

  /**
   * Hashes {@code head[0..headLength) || tail} without showing {@code headLength}, which lies in
   * [0, head.length]. Later bytes of the head are ignored. {@code MessageDigest} would show the
   * length in its count of blocks.
   */
  void hashHidingLength(Hash hash, byte[] head, int headLength, byte[] tail, byte[] digest);

  /**
   * MGF1 of such a message M: fills a stream of at most 256 whole digests with H(M || 0), H(M ||
   * 1), ... The counter is big-endian in 4 bytes.
   */
  default void expandHidingLength(
      Hash hash, byte[] head, int headLength, byte[] tail, byte[] stream) {
    try (Scratch scratch = Scratch.borrow()) {
      byte[] rest = scratch.bytes(tail.length + Integer.BYTES);
      byte[] digest = scratch.bytes(hash.length());
      System.arraycopy(tail, 0, rest, 0, tail.length);
      for (int at = 0; at < stream.length; at += digest.length, rest[rest.length - 1]++) {
        hashHidingLength(hash, head, headLength, rest, digest);
        System.arraycopy(digest, 0, stream, at, digest.length);
      }
    }
  }

  /**
   * Fills a stream of whole digests, at most 8 KiB, with H(Z || 0), H(Z || 1), ... Z is as long as
   * a digest, and the counter is big-endian in 2 or 4 bytes.
   */
  void hashStream(Hash hash, byte[] z, int counterLength, byte[] stream);

  /**
   * Writes the ChaCha20 key stream of RFC 8439, from block 0 on. The nonce is the first of the
   * three nonce words; the others are zero.
   */
  void keyStream(byte[] key, int nonce, byte[] stream);

  /**
   * Writes up to 8 KiB of AES-256 in counter mode: the encryptions of 0, 1, 2 and so on, each as a
   * big-endian block. The JDK's AES would index tables with the key.
   */
  void aesStream(byte[] key, byte[] stream);

  /** The same for a key that is no secret, and so <b>not in constant time</b>. */
  default void publicAesStream(byte[] key, byte[] stream) {
    aesStream(key, stream);
  }

  /** Whole operations of a set, from a kernel that is much faster at them than at their steps. */
  default Optional<FusedSves> fusedSves(FusedSves.Parameters set) {
    return Optional.empty();
  }

  /** Likewise, for short polynomials of this weight. */
  default Optional<FusedSntrup> fusedSntrup(Ring ring, int weight) {
    return Optional.empty();
  }

  /** Likewise. A weight of 0 means HRSS, and any other HPS. */
  default Optional<FusedNtruKem> fusedNtruKem(Ring ring, int weight) {
    return Optional.empty();
  }
}
