package org.ntrujca.avx2.program;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.Arrays;
import javax.crypto.Cipher;
import org.ntrujca.Encapsulation;
import org.ntrujca.Ntru;
import org.ntrujca.NtruProvider;
import org.ntrujca.spec.NtruParameterSpec;

/** Makes a round trip with each set named, then prints the multiplier and the kernel's status. */
public final class Application {
  private Application() {}

  public static void main(String[] sets) throws GeneralSecurityException {
    for (String name : sets) {
      roundTrip(NtruParameterSpec.forName(name));
    }
    NtruProvider provider = new NtruProvider();
    System.out.println(
        provider.multiplier(NtruParameterSpec.EES743EP1) + ". " + provider.nativeStatus());
  }

  private static void roundTrip(NtruParameterSpec set) throws GeneralSecurityException {
    KeyPair keys = Ntru.generateKeyPair(set);
    byte[] sent = {1, 2, 3};
    byte[] received;
    if (set.maxMessageLength() > 0) {
      // A weak key is encrypted to only under its own name.
      Cipher cipher = Cipher.getInstance("NTRU/" + set.getName() + "/SVES", new NtruProvider());
      cipher.init(Cipher.ENCRYPT_MODE, keys.getPublic());
      received = Ntru.decrypt(keys.getPrivate(), cipher.doFinal(sent));
    } else {
      Encapsulation encapsulation = Ntru.encapsulate(keys.getPublic());
      sent = encapsulation.secret();
      received = Ntru.decapsulate(keys.getPrivate(), encapsulation.ciphertext());
    }
    if (!Arrays.equals(sent, received)) {
      throw new AssertionError("wrong result with " + set.getName());
    }
  }
}
