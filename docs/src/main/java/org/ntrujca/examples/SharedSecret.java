package org.ntrujca.examples;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PublicKey;
import java.security.Security;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import javax.crypto.KEM;
import javax.crypto.SecretKey;
import org.bouncycastle.pqc.jcajce.provider.BouncyCastlePQCProvider;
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

  public static boolean withBouncyCastle() throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(NtruParameterSpec.SNTRUP761);
    Security.addProvider(new BouncyCastlePQCProvider());
    X509EncodedKeySpec der = new X509EncodedKeySpec(keys.getPublic().getEncoded());
    PublicKey theirs = KeyFactory.getInstance("SNTRUPrime", "BCPQC").generatePublic(der);
    KEM kem = KEM.getInstance("SNTRUPrime", "BCPQC");
    KEM.Encapsulated sent = kem.newEncapsulator(theirs).encapsulate();

    byte[] received = Ntru.decapsulate(keys.getPrivate(), sent.encapsulation());
    return Arrays.equals(received, sent.key().getEncoded());
  }
}
