package org.ntrujca.cli.keyfile;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.cli.io.Source;

/**
 * Tells whether a file that is about to be replaced holds a private key. Unlike {@link KeyFile}, it
 * counts keys of any algorithm, keystores, raw keys, C arrays, and keys beside something damaged.
 */
public final class PrivateKeys {
  private PrivateKeys() {}

  public static boolean areIn(Source source) throws IOException {
    byte[] file = source.readNBytes(KeyFile.MAX_LENGTH + 1);
    try {
      return file.length <= KeyFile.MAX_LENGTH
          && (Der.beginsWithSecret(file)
              || KeyFile.isJavaKeystore(file)
              || RawKey.isPrivateInSomeSet(file)
              || areInText(file)
              || CArray.holdsPrivateKey(file));
    } finally {
      Arrays.fill(file, (byte) 0);
    }
  }

  private static boolean areInText(byte[] file) {
    List<byte[]> bodies = new ArrayList<>();
    try (Pem pem = new Pem(file)) {
      if (pem.beginsPrivateKey()) {
        return true;
      }
      byte[] unmarked = pem.unmarkedBody();
      if (unmarked != null) {
        bodies.add(unmarked);
      }
      for (Pem.Block block : pem.blocks()) {
        bodies.add(pem.decode(block));
      }
    } catch (Failure damaged) {
      // The bodies before the damage are judged all the same.
    }
    boolean found = bodies.stream().anyMatch(Der::beginsWithSecret);
    bodies.forEach(body -> Arrays.fill(body, (byte) 0));
    return found;
  }
}
