package org.ntrujca.family.sves;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.ntrujca.family.sves.eess.EessSet;
import org.ntrujca.kernel.portable.PortableKernel;
import org.ntrujca.ring.Masks;
import org.ntrujca.scheme.Workspace;

/**
 * Checks C6 and C7, which re-encryption would not make up for: r does not depend on the padding.
 */
class MessageBlockTest {
  static final List<EessSet> SETS = EessSet.ALL;

  @ParameterizedTest
  @FieldSource("SETS")
  void everyStrayBitAfterAMessageOfAnyLengthIsNoticed(EessSet set) {
    for (int length = 0; length <= set.maxMessageLength(); length++) {
      MessageBlock block = fullOfOnes(set, length);
      assertEquals(Masks.TRUE, block.isWellFormed());
      byte[] bytes = block.bytes();
      for (int at = set.saltLength() + 1 + length; at < bytes.length; at++) {
        for (int bit = 0; bit < Byte.SIZE; bit++) {
          bytes[at] = (byte) (1 << bit);
          assertEquals(0, block.isWellFormed());
        }
        bytes[at] = 0;
      }
    }
  }

  @ParameterizedTest
  @FieldSource("SETS")
  void everyLengthBeyondTheLimitIsNoticed(EessSet set) {
    MessageBlock block = fullOfOnes(set, 0);
    for (int length = set.maxMessageLength() + 1; length <= 0xff; length++) {
      block.bytes()[set.saltLength()] = (byte) length;
      assertEquals(0, block.isWellFormed());
    }
  }

  private static MessageBlock fullOfOnes(EessSet set, int length) {
    byte[] message = new byte[length];
    Arrays.fill(message, (byte) -1);
    try (Workspace work = new Workspace(set.ring(), PortableKernel.INSTANCE.ownMultiplier())) {
      MessageBlock lent = MessageBlock.of(set, message, salt -> Arrays.fill(salt, (byte) -1), work);
      return new MessageBlock(set, lent.bytes().clone());
    }
  }
}
