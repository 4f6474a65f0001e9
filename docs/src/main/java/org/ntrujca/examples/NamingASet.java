package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.spec.NamedParameterSpec;
import java.util.List;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** The examples of {@code choosing-a-set.md}. */
final class NamingASet {
  private NamingASet() {}

  static List<KeyPair> throughTheFacade() {
    KeyPair small = Ntru.generateKeyPair(NtruParameterSpec.EES443EP1);
    KeyPair forStudy = Ntru.generateKeyPair(NtruParameterSpec.forName("iit-761-4591-radix"));
    return List.of(small, forStudy);
  }

  /** Needs the provider installed. */
  static KeyPair throughTheJca() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("SNTRUP");
    generator.initialize(new NamedParameterSpec("sntrup857"));
    KeyPair keys = generator.generateKeyPair();
    return keys;
  }
}
