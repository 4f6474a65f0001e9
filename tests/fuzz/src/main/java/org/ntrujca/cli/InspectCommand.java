package org.ntrujca.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.ntrujca.cli.io.Host;

/** Runs {@code ntru inspect} from inside its package, where no handler hides an exception. */
public final class InspectCommand {
  private InspectCommand() {}

  public static void run(Host host, String passphraseVariable)
      throws IOException, GeneralSecurityException {
    Inspect inspect = new Inspect();
    inspect.passphraseOptions = new PassphraseOptions();
    inspect.passphraseOptions.variable = passphraseVariable;
    inspect.run(host);
  }
}
