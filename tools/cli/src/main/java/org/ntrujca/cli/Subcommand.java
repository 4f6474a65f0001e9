package org.ntrujca.cli;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.ntrujca.cli.io.Host;

/** A subcommand whose options have been filled in. */
interface Subcommand {
  void run(Host host) throws IOException, GeneralSecurityException;
}
