package org.ntrujca.family.sves.dialect;

import java.nio.ByteBuffer;
import org.ntrujca.family.sves.SecretCodec;
import org.ntrujca.kernel.portable.codec.LowFirst;
import org.ntrujca.ring.SparsePolynomial;
import org.ntrujca.scheme.Workspace;

/** For each part of F, the positions of its 1s and then of its -1s, which are as many. */
final class PositionLists implements SecretCodec {
  /** Whether a part starts with the lengths of its two lists, as big-endian shorts. */
  enum Counts {
    STORED,
    IMPLIED
  }

  /** Where the packed positions are filled up to a whole byte. */
  enum Padding {
    AFTER_EACH_PART,
    AFTER_EACH_SIGN
  }

  private final int[] parts;
  private final int width;
  private final int countsPerPart;
  private final int runsPerPart;

  PositionLists(DialectSet set, int width, Counts counts, Padding padding) {
    this.parts = set.weightsOfF().parts();
    this.width = width;
    this.countsPerPart = counts == Counts.STORED ? 2 : 0;
    this.runsPerPart = padding == Padding.AFTER_EACH_SIGN ? 2 : 1;
  }

  @Override
  public int length() {
    int length = 0;
    for (int weight : parts) {
      length +=
          countsPerPart * Short.BYTES + runsPerPart * ((weight / runsPerPart * width + 7) / 8);
    }
    return length;
  }

  @Override
  public byte[] encode(SparsePolynomial bigF, Workspace work) {
    ByteBuffer bytes = ByteBuffer.wrap(work.bytes(length()));
    int term = 0;
    for (int weight : parts) {
      for (int i = 0; i < countsPerPart; i++) {
        bytes.putShort((short) (weight / 2));
      }
      for (int i = 0; i < runsPerPart; i++, term += weight / runsPerPart) {
        LowFirst.writeBits(bigF.terms(), term, weight / runsPerPart, width, bytes);
      }
    }
    return bytes.array();
  }

  @Override
  public void readPositions(byte[] encoded, short[] positions, Workspace work) {
    ByteBuffer bytes = ByteBuffer.wrap(encoded);
    int term = 0;
    for (int weight : parts) {
      bytes.position(bytes.position() + countsPerPart * Short.BYTES);
      for (int i = 0; i < runsPerPart; i++, term += weight / runsPerPart) {
        LowFirst.readBits(bytes, width, positions, term, weight / runsPerPart);
      }
    }
  }
}
