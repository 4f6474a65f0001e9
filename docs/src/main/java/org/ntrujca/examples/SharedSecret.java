package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Security;
import java.util.Arrays;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/** Three ways to agree on a secret with NTRU Prime. Each says whether both sides have it. */
public final class SharedSecret {
  private SharedSecret() {}

  public static boolean throughTheJca() throws GeneralSecurityException {
    Security.addProvider(new NtruProvider());
    KeyPair keys = KeyPairGenerator.getInstance("SNTRUP").generateKeyPair(); // sntrup761
    KEM kem = KEM.getInstance("SNTRUP");

    KEM.Encapsulated sent = kem.newEncapsulator(keys.getPublic()).encapsulate();
    byte[] ciphertext = sent.encapsulation(); // the sender keeps sent.key()

    SecretKey received = kem.newDecapsulator(keys.getPrivate()).decapsulate(ciphertext);
    return received.equals(sent.key());
  }

  public static boolean throughTheFacade() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);
    Encapsulation sent = Ntru.encapsulate(keys.getPublic());
    byte[] received = Ntru.decapsulate(keys.getPrivate(), sent.ciphertext());
    return Arrays.equals(received, sent.secret());
  }
}
