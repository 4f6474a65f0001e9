package org.ntrujca.cli.keyfile;

import java.util.List;
import java.util.Optional;
import org.ntrujca.cli.io.Failure;
import org.ntrujca.keyfile.Contents.Item;

/** Something under a passphrase. An unknown scheme or an absurd cost is refused when it is made. */
public sealed interface Vault permits EncryptedKey, Keystore {
  /** Such as "encrypted private key". */
  String type();

  String protection();

  /** What it holds, or nothing if the passphrase is wrong. Its own place is {@code place}. */
  Optional<List<Item>> open(char[] passphrase, String place) throws Failure;
}
