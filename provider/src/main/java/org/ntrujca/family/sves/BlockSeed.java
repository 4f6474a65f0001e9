package org.ntrujca.family.sves;

import org.ntrujca.kernel.Hash;
import org.ntrujca.scheme.Workspace;

/** The seed of r: {@code identifier || message || salt || prefix of the public key}. */
final class BlockSeed {
  private static final int IDENTIFIER_LENGTH = 3;

  private BlockSeed() {}

  /** For encryption, where the caller has already shown the message's length. */
  static Seed of(SvesPublicKey key, MessageBlock block, Workspace work) {
    byte[] tail = tail(key, block, work);
    byte[] seed = head(key.set(), block, tail.length, work);
    int headLength = IDENTIFIER_LENGTH + block.length();
    System.arraycopy(tail, 0, seed, headLength, tail.length);
    return Seed.of(key.set().hash(), seed, headLength + tail.length, work);
  }

  /** For decryption, where the length that a forged ciphertext yields depends on the key. */
  static Seed hidingLength(SvesPublicKey key, MessageBlock block, Workspace work) {
    Hash hash = key.set().hash();
    byte[] head = head(key.set(), block, 0, work);
    byte[] tail = tail(key, block, work);
    byte[] digest = work.bytes(hash.length());
    return new Seed(hash, work) {
      @Override
      public void hash(byte[] suffix, byte[] output, int offset) {
        byte[] rest = work.join(tail, suffix);
        work.kernel()
            .hashHidingLength(hash, head, IDENTIFIER_LENGTH + block.length(), rest, digest);
        System.arraycopy(digest, 0, output, offset, digest.length);
      }

      @Override
      protected void expand(byte[] stream) {
        work.kernel()
            .expandHidingLength(hash, head, IDENTIFIER_LENGTH + block.length(), tail, stream);
      }
    };
  }

  /** The identifier and the whole field of the message, with so much room after them. */
  private static byte[] head(SvesSet set, MessageBlock block, int room, Workspace work) {
    byte[] head = work.bytes(IDENTIFIER_LENGTH + set.maxMessageLength() + room);
    for (int i = 0; i < IDENTIFIER_LENGTH; i++) {
      head[i] = (byte) (set.identifier() >> (Byte.SIZE * (IDENTIFIER_LENGTH - 1 - i)));
    }
    block.copyMessageField(head, IDENTIFIER_LENGTH);
    return head;
  }

  private static byte[] tail(SvesPublicKey key, MessageBlock block, Workspace work) {
    byte[] prefix = key.prefix();
    byte[] tail = work.bytes(key.set().saltLength() + prefix.length);
    block.copySalt(tail);
    System.arraycopy(prefix, 0, tail, tail.length - prefix.length, prefix.length);
    return tail;
  }
}
