package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.util.Arrays;
import org.ntrujca.cli.io.Source;
import org.ntrujca.keyfile.KeyFileParser;
import org.ntrujca.keyfile.Pem;
import org.ntrujca.keyfile.Structures;

/**
 * Tells whether a file that is about to be replaced holds a private key. Unlike {@link KeyFile}, it
 * counts keys of any algorithm, keystores, raw keys, C arrays, and keys beside something damaged.
 */
public final class PrivateKeys {
  private PrivateKeys() {}

  public static boolean areIn(Source source) throws IOException {
    byte[] file = source.readNBytes(KeyFileParser.MAX_LENGTH + 1);
    try {
      return file.length <= KeyFileParser.MAX_LENGTH
          && (Structures.beginsWithSecret(file)
              || KeyFileParser.isJavaKeystore(file)
              || RawKey.isPrivateInSomeSet(file)
              || Pem.holdsSecret(file)
              || CArray.holdsPrivateKey(file));
    } finally {
      Arrays.fill(file, (byte) 0);
    }
  }
}
