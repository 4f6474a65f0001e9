package org.ntrujca.jca;

import java.security.AlgorithmParameters;
import java.security.InvalidKeyException;
import java.security.Key;
import javax.crypto.CipherSpi;
import org.jspecify.annotations.Nullable;

/** What both ciphers say of themselves: they have no blocks, no IV and no parameters. */
abstract class NtruCipher extends CipherSpi {
  final MultiplierChoice choice;
  final MessageGuard guard = new MessageGuard();

  NtruCipher(MultiplierChoice choice) {
    this.choice = choice;
  }

  @Override
  protected final int engineGetBlockSize() {
    return 0;
  }

  @Override
  protected final byte @Nullable [] engineGetIV() {
    return null;
  }

  @Override
  protected final @Nullable AlgorithmParameters engineGetParameters() {
    return null;
  }

  @Override
  protected final int engineGetKeySize(Key key) throws InvalidKeyException {
    return Keys.setOf(key, choice).claimedSecurityBits();
  }
}
