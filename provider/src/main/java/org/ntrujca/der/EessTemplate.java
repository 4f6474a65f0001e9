package org.ntrujca.der;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.ntrujca.params.EessSet;

/**
 * Recognises an EESS #1 public key without parsing it: each set's SubjectPublicKeyInfo is a fixed
 * head and then the packed h.
 *
 * <p>A program that only encrypts thus loads no class of Bouncy Castle. The first one makes the JDK
 * verify the signature of that whole jar, which takes longer than all the rest of start-up.
 */
public final class EessTemplate {
  /**
   * The AlgorithmIdentifier of {@link EessSyntax}, but for the last byte, which is the set's arc.
   */
  private static final byte[] ALGORITHM =
      HexFormat.of().parseHex("301a" + "060b2b06010401c11601010101" + "060b2b06010401c116010102");

  private static final int HEAD_LENGTH = 41;

  private EessTemplate() {}

  /** What {@link KeyEncoding#decodePublic} would return, or null if this is any other input. */
  public static @Nullable RawKey match(byte[] encoded) {
    for (EessSet set : EessSet.ALL) {
      int packedLength = set.ciphertextLength();
      if (set.isInStandard()
          && encoded.length == HEAD_LENGTH + packedLength
          && Arrays.equals(encoded, 0, HEAD_LENGTH, head(set, packedLength), 0, HEAD_LENGTH)) {
        byte[] packed = Arrays.copyOfRange(encoded, HEAD_LENGTH, encoded.length);
        return new RawKey(set, set.publicBlob(packed));
      }
    }
    return null;
  }

  private static byte[] head(EessSet set, int packedLength) {
    ByteBuffer head = ByteBuffer.allocate(HEAD_LENGTH);
    open(head, 0x30, packedLength).put(ALGORITHM).put((byte) set.arc()); // SEQUENCE
    open(head, 0x03, packedLength).put((byte) 0); // BIT STRING, with no unused bits
    return open(head, 0x04, packedLength).array(); // OCTET STRING
  }

  /** Starts a value that runs to the end of the key. Every such length takes two bytes. */
  private static ByteBuffer open(ByteBuffer head, int tag, int packedLength) {
    head.put((byte) tag).put((byte) 0x82);
    return head.putShort((short) (head.remaining() - 2 + packedLength));
  }
}
