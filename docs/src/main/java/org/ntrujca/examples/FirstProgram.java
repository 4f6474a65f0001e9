package org.ntrujca.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import org.ntrujca.Ntru;
import org.ntrujca.spec.NtruParameterSpec;

/** Seals a message and opens it again. */
public final class FirstProgram {
  private FirstProgram() {}

  public static void main(String[] args) throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.EES743EP1);

    byte[] sealed = Ntru.seal(keys.getPublic(), "Meet at noon".getBytes(UTF_8), null);
    byte[] opened = Ntru.open(keys.getPrivate(), sealed, null);

    System.out.println(new String(opened, UTF_8));
  }
}
