package org.ntrujca.trace;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import org.ntrujca.support.Seeded;

/** Bad ciphertexts of every kind that the private key is needed to tell from good ones. */
final class Forgeries {
  private final Subject subject;
  private final KeyPair recipient;
  private final Map<String, byte[]> byName = new LinkedHashMap<>();

  private Forgeries(Subject subject, KeyPair recipient) {
    this.subject = subject;
    this.recipient = recipient;
  }

  static Map<String, byte[]> against(Subject subject, KeyPair recipient)
      throws GeneralSecurityException {
    Forgeries forgeries = new Forgeries(subject, recipient);
    if (subject.isKem()) {
      forgeries.forgeEncapsulations();
    } else {
      forgeries.forgeCiphertexts(Sets.CIPHERS.get(subject.set.getName()));
    }
    return forgeries.byName;
  }

  /**
   * The checks are those of {@code docs/security.md}. A step in a coefficient of e = R + m' makes
   * the same step in that trit of the message block, and nothing else, unless m' wraps around
   * there. It cannot do so in both directions, so both are tried.
   */
  private void forgeCiphertexts(Format format) throws GeneralSecurityException {
    byName.put("zeros, for C3", new byte[subject.set.ciphertextLength()]);

    // Bits 111 are the pair (-1, 1), which is one step from the pair that stands for no bits.
    Salts salts = new Salts(1, 4);
    byte[] shortest = subject.send(recipient, new byte[0], salts);
    step("the salt, for C4 or C8", format, shortest, 0, 10);
    step("the end, for C5 or C7", format, shortest, format.n() - 3, 3);

    byte[] longest = subject.send(recipient, new byte[subject.set.maxMessageLength()], salts);
    step("the length, for C6", format, longest, format.coefficientOf(8 * salts.length()), 7);
  }

  private void step(String name, Format format, byte[] ciphertext, int from, int count) {
    for (int i = from; i < from + count; i++) {
      byName.put(name + ", raised at " + i, format.add(ciphertext, i, 1));
      byName.put(name + ", lowered at " + i, format.add(ciphertext, i, -1));
    }
  }

  /**
   * One end is the confirmation. At the other a small change still gives r, and a large one not.
   */
  private void forgeEncapsulations() throws GeneralSecurityException {
    byte[] valid = subject.send(recipient, new byte[0], new Salts(1));
    for (int at : new int[] {0, 1, 32, 35, valid.length / 2, valid.length - 1}) {
      for (int bit : new int[] {0x01, 0x80}) {
        byte[] altered = valid.clone();
        altered[at] = (byte) (altered[at] ^ bit);
        byName.put("a flip of " + bit + " in byte " + at, altered);
      }
    }
    byte[] ones = new byte[valid.length];
    Arrays.fill(ones, (byte) -1);
    byName.put("ones", ones);
    byName.put("zeros", new byte[valid.length]);
    byName.put("noise", Seeded.bytes(new Random(1), valid.length));
  }
}
