package org.ntrujca.cli.keyfile;

import java.nio.CharBuffer;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A passphrase as it was given, and as the same words may have been given when it was set. */
final class Spellings {
  private final List<char[]> distinct = new ArrayList<>();

  private Spellings() {}

  /** Copies, which the caller wipes. The one that was given comes first. */
  static List<char[]> of(char[] given) {
    Spellings spellings = new Spellings();
    spellings.addWithEitherAccents(given.clone());
    spellings.addWithEitherAccents(stripped(given));
    if (given.length == 0) {
      spellings.add(new char[1]); // PKCS #12 software differs on whether this ends in a zero.
    }
    return spellings.distinct;
  }

  /** The {@code echo} of Windows saves the space before its {@code >}. */
  private static char[] stripped(char[] text) {
    int end = text.length;
    while (end > 0 && Character.isWhitespace(text[end - 1])) {
      end--;
    }
    return Arrays.copyOf(text, end);
  }

  /** An accented letter may be one character, or two. */
  private void addWithEitherAccents(char[] text) {
    // The normalizer makes strings, which cannot be wiped, so it sees only what may need it.
    if (add(text) && CharBuffer.wrap(text).chars().anyMatch(c -> c > Byte.MAX_VALUE)) {
      add(Normalizer.normalize(CharBuffer.wrap(text), Normalizer.Form.NFC).toCharArray());
      add(Normalizer.normalize(CharBuffer.wrap(text), Normalizer.Form.NFD).toCharArray());
    }
  }

  private boolean add(char[] spelling) {
    if (distinct.stream().anyMatch(known -> Arrays.equals(known, spelling))) {
      Arrays.fill(spelling, '\0');
      return false;
    }
    return distinct.add(spelling);
  }
}
